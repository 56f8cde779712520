<script setup lang="ts">
import { useRouter } from 'vue-router'
import { api, type Api, call, create } from '@/api/client'
import { useDraft } from '@/app/drafts'
import { readWhole } from '@/app/format'
import { t } from '@/app/language'
import { toast } from '@/app/toasts'
import ActionForm from '@/ui/ActionForm.vue'
import FormField from '@/ui/FormField.vue'
import PicturePicker from '@/ui/PicturePicker.vue'

/** Unlike other pictures, a type's icon is named without this. */
const FOLDER = '/imgs'

/** Edits `shopType`, or else adds one. */
const { shopType } = defineProps<{ shopType?: Api['ShopType'] }>()

const router = useRouter()
const { draft, discard } = useDraft(`type.${shopType?.id ?? 'new'}`, {
  name: shopType?.name ?? '',
  sort: String(shopType?.sort ?? ''),
  icons: shopType?.icon ? [FOLDER + shopType.icon] : [],
})

async function save() {
  const { name, sort, icons } = draft.value
  const body = { name, icon: icons[0]?.slice(FOLDER.length) ?? '', sort: sort ? readWhole('sort', sort) : undefined }
  if (shopType) await call(api.PUT('/shop-type/{id}', { params: { path: { id: shopType.id } }, body }))
  else await create(api.POST('/shop-type', { body }))
  await router.replace('/console/types')
  discard()
  toast(t('已保存', 'Saved'))
}
</script>

<template>
  <ActionForm compact class="form card" :submit="save" :label="t('保存', 'Save')">
    <div class="pair">
      <FormField v-model="draft.name" name="name" :label="t('名称', 'Name')" maxlength="32" required />
      <FormField
        v-model="draft.sort"
        name="sort"
        :label="t('排序', 'Rank')"
        :hint="
          shopType
            ? t('小的在前', 'Lower comes first.')
            : t('小的在前，留空排在最后', 'Lower comes first, and empty last.')
        "
        inputmode="numeric"
        :required="shopType !== undefined"
      />
    </div>
    <PicturePicker v-model="draft.icons" :label="t('图标（选填）', 'Icon (optional)')" :most="1" />
  </ActionForm>
</template>

<style scoped>
.form {
  max-width: 720px;
}
</style>
