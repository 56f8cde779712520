<script setup lang="ts">
import { useDraft } from '@/app/drafts'
import { t } from '@/app/language'
import ActionDialog from '@/ui/ActionDialog.vue'
import FormField from '@/ui/FormField.vue'

/** An `ActionDialog` that asks why. `name` tells its draft from others, and `hint` says who will read the reason. */
const { name, submit } = defineProps<{
  name: string
  label: string
  question: string
  confirm: string
  submit: (reason: string | undefined) => Promise<unknown>
  hint?: string
  required?: boolean
}>()

const draft = useDraft(`reason.${name}`, { reason: '' })

async function send() {
  await submit(draft.fields.reason.trim() || undefined)
  draft.discard()
}
</script>

<template>
  <ActionDialog :label :question :confirm :draft :submit="send">
    <slot />
    <FormField
      v-model="draft.fields.reason"
      name="reason"
      :label="required ? t('原因', 'Reason') : t('原因（选填）', 'Reason (optional)')"
      :hint
      :required
      autocomplete="off"
    />
  </ActionDialog>
</template>
