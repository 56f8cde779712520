<script setup lang="ts">
import { api, type Api, call } from '@/api/client'
import { Refused } from '@/api/Refused'
import { useIntention } from '@/app/intention'
import { t } from '@/app/language'
import { isReversible } from '@/orders/statuses'
import ActionDialog from '@/ui/ActionDialog.vue'

const { order } = defineProps<{ order: Api['Order']; look: string }>()
const emit = defineEmits<{ done: []; failed: [error: Refused] }>()

const reversal = useIntention(`unredeem.${order.id}`, (id: string, header) =>
  call(api.POST('/voucher-order/{id}/unredeem', { params: { path: { id }, header } })),
)

async function reverse() {
  await reversal.send(order.id).catch((error: unknown) => {
    // It has been reversed already, by somebody else or by a try whose answer was lost.
    if (error instanceof Refused && error.code === 'WRONG_STATUS') return
    if (error instanceof Refused) emit('failed', error)
    // The API tells a cashier that it is not their own, which is puzzling when it was a moment ago.
    if (error instanceof Refused && error.status === 403)
      throw new Error(
        t(
          '你已不能撤销这次核销，可能别人已经撤销了。',
          'You can no longer reverse it. Somebody else may have done so.',
        ),
      )
    throw error
  })
  emit('done')
}
</script>

<template>
  <ActionDialog
    v-if="isReversible(order)"
    :class="look"
    :label="t('撤销核销', 'Undo')"
    :question="
      t(
        `撤销“${order.title}”的核销，买家的核销码将恢复可用。`,
        `The redemption of “${order.title}” is reversed, and the code works again.`,
      )
    "
    :confirm="t('确认撤销', 'Reverse it')"
    :submit="reverse"
  />
</template>
