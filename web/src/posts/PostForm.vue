<script setup lang="ts">
import { useRouter } from 'vue-router'
import { api, type Api, call, create } from '@/api/client'
import { Refused } from '@/api/Refused'
import { refresh } from '@/api/sources'
import { useDraft } from '@/app/drafts'
import { t } from '@/app/language'
import ActionForm from '@/ui/ActionForm.vue'
import FormField from '@/ui/FormField.vue'
import PicturePicker from '@/ui/PicturePicker.vue'
import { picturesIn } from '@/ui/pictures'
import ShopPicker from './ShopPicker.vue'
import { toHtml, toText } from './text'

/** Edits `post`, or else writes a new one, about `shopId` unless that is 0. */
const { post, shopId = 0 } = defineProps<{ post?: Api['Post']; shopId?: number }>()

const router = useRouter()
const { draft, discard } = useDraft(post ? `post.${post.id}` : `post.about.${shopId}`, {
  shopId: post?.shopId ?? shopId,
  title: post?.title ?? '',
  content: toText(post?.content ?? ''),
  pictures: picturesIn(post?.images),
})

async function publish() {
  const { pictures, content, ...rest } = draft.value
  if (!rest.shopId) throw Refused.invalid('shopId', t('请从列表里选一家店', 'Choose a shop from the list'))
  const body = { ...rest, content: toHtml(content), images: pictures.join(',') }
  if (post) {
    await call(api.PUT('/blog/{id}', { params: { path: { id: post.id } }, body }))
    await refresh()
  }
  await router.replace(`/posts/${post?.id ?? (await create(api.POST('/blog', { body })))}`)
  discard()
}
</script>

<template>
  <ActionForm class="card" :submit="publish" :label="post ? t('保存', 'Save') : t('发布', 'Publish')">
    <PicturePicker v-model="draft.pictures" :label="t('照片', 'Photos')" :most="9" />
    <FormField v-model="draft.title" name="title" :label="t('标题', 'Title')" maxlength="255" required />
    <FormField v-model="draft.content" name="content" :label="t('正文', 'Text')" :rows="6" maxlength="2048" required />
    <ShopPicker v-model="draft.shopId" />
  </ActionForm>
</template>
