<script setup lang="ts">
import { api, type Api, create } from '@/api/client'
import { Refused } from '@/api/Refused'
import { refresh } from '@/api/sources'
import { useDraft } from '@/app/drafts'
import { t } from '@/app/language'
import ActionForm from '@/ui/ActionForm.vue'
import FormField from '@/ui/FormField.vue'
import PicturePicker from '@/ui/PicturePicker.vue'

/** Starts from what the `previous` application said. */
const { previous } = defineProps<{ previous?: Api['Application'] }>()

const draft = useDraft(`application.${previous?.id ?? 'first'}`, {
  name: previous?.name ?? '',
  contactPhone: previous?.contactPhone ?? '',
  licenceNo: previous?.licenceNo ?? '',
  licenceImage: previous?.licenceImage ?? '',
})
const { fields } = draft

async function apply() {
  if (!fields.licenceImage) throw Refused.invalid('licenceImage', t('不能为空', 'must not be empty'))
  // A refusal may mean that another tab has applied, which the page then shows.
  await create(api.POST('/merchant/applications', { body: { ...fields } })).finally(refresh)
  draft.discard()
}
</script>

<template>
  <ActionForm class="card" :submit="apply" :draft :label="t('提交申请', 'Send the application')">
    <FormField
      v-model="fields.name"
      name="name"
      :label="t('商家名称', 'Business name')"
      :hint="t('与营业执照一致', 'As it is on the licence.')"
      autocomplete="organization"
      required
    />
    <FormField
      v-model="fields.contactPhone"
      name="contactPhone"
      :label="t('联系电话', 'Contact phone')"
      type="tel"
      autocomplete="tel"
      required
    />
    <FormField
      v-model="fields.licenceNo"
      name="licenceNo"
      :label="t('营业执照号', 'Licence number')"
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
      required
    />
    <PicturePicker
      :draft
      name="licenceImage"
      :label="t('营业执照照片', 'Photo of the licence')"
      :most="1"
      confidential
    />
    <p class="muted">
      {{
        t('提交后，只有你和平台管理员能看到这张照片。', 'Once you apply, only you and the admins can see this photo.')
      }}
    </p>
  </ActionForm>
</template>
