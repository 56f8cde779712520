<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { api, type Api, create } from '@/api/client'
import { refresh } from '@/api/sources'
import { useDraft } from '@/app/drafts'
import { counted, t } from '@/app/language'
import { toast } from '@/app/toasts'
import ActionForm from '@/ui/ActionForm.vue'
import FormField from '@/ui/FormField.vue'
import CommentList from './CommentList.vue'
import { toHtml } from './text'

const { post } = defineProps<{ post: Api['Post'] }>()

const { draft, discard } = useDraft<{ content: string; to?: { id: number; name: string } }>(`comment.${post.id}`, {
  content: '',
})
const section = useTemplateRef('section')

function replyTo({ id, name }: Api['Comment']) {
  draft.value.to = { id, name }
  section.value?.querySelector('textarea')?.focus()
}

async function send() {
  const body = { content: toHtml(draft.value.content), parentId: draft.value.to?.id }
  await create(api.POST('/blog/{id}/comments', { params: { path: { id: post.id } }, body }))
  discard()
  toast(t('评论已发布', 'Your comment is up'))
  await refresh()
}
</script>

<template>
  <section ref="section" class="card stack">
    <h2>{{ t(`评论 ${post.comments}`, counted(post.comments, 'comment')) }}</h2>
    <ActionForm compact :submit="send" :label="t('发送', 'Send')">
      <FormField
        v-model="draft.content"
        name="content"
        :label="draft.to ? t(`回复 ${draft.to.name}`, `Reply to ${draft.to.name}`) : t('说点什么', 'Your comment')"
        :rows="2"
        maxlength="255"
        required
      />
      <template v-if="draft.to" #beside>
        <button type="button" class="button" @click="draft.to = undefined">{{ t('取消回复', 'Not a reply') }}</button>
      </template>
    </ActionForm>
    <CommentList v-if="post.comments" :post :parent-id="0" @reply="replyTo" />
  </section>
</template>
