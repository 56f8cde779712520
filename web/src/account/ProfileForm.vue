<script setup lang="ts">
import { useRouter } from 'vue-router'
import { api, type Api, call } from '@/api/client'
import { refresh } from '@/api/sources'
import { today } from '@/app/clock'
import { useDraft } from '@/app/drafts'
import { t } from '@/app/language'
import { loadMe } from '@/app/session'
import { toast } from '@/app/toasts'
import ActionForm from '@/ui/ActionForm.vue'
import FormField from '@/ui/FormField.vue'
import PicturePicker from '@/ui/PicturePicker.vue'

const { account, profile } = defineProps<{ account: Api['Account']; profile: Api['Profile'] | null }>()

const router = useRouter()
const { draft, discard } = useDraft(`profile.${account.id}`, {
  icons: account.icon ? [account.icon] : [],
  nickName: account.nickName,
  introduce: profile?.introduce ?? '',
  city: profile?.city ?? '',
  female: String(profile?.gender ?? ''),
  birthday: profile?.birthday ?? '',
})

async function save() {
  const { icons, nickName, introduce, city, female, birthday } = draft.value
  await call(api.PUT('/user/me', { body: { nickName, icon: icons[0] ?? '' } }))
  const gender = female ? female === 'true' : undefined
  await call(api.PUT('/user/info', { body: { introduce, city, gender, birthday: birthday || undefined } }))
  await Promise.all([loadMe(), refresh()])
  await router.push('/me')
  discard()
  toast(t('已保存', 'Saved'))
}
</script>

<template>
  <ActionForm class="card" :submit="save" :label="t('保存资料', 'Save the profile')">
    <h2>{{ t('资料', 'Profile') }}</h2>
    <PicturePicker v-model="draft.icons" :label="t('头像', 'Portrait')" :most="1" />
    <FormField v-model="draft.nickName" name="nickName" :label="t('昵称', 'Name')" maxlength="32" required />
    <FormField v-model="draft.introduce" name="introduce" :label="t('简介', 'About you')" :rows="2" maxlength="128" />
    <FormField v-model="draft.city" name="city" :label="t('城市', 'City')" maxlength="64" />
    <div class="pair">
      <FormField
        v-model="draft.female"
        name="gender"
        :label="t('性别', 'Gender')"
        :options="[
          ...(profile?.gender === undefined ? [{ value: '', label: t('不填', 'Not given') }] : []),
          { value: 'true', label: t('女', 'Female') },
          { value: 'false', label: t('男', 'Male') },
        ]"
      />
      <FormField
        v-model="draft.birthday"
        name="birthday"
        :label="t('生日', 'Birthday')"
        type="date"
        :max="today"
        :required="Boolean(profile?.birthday)"
      />
    </div>
  </ActionForm>
</template>
