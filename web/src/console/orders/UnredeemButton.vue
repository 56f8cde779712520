<script setup lang="ts">
import { computed } from 'vue'
import { api, type Api, call } from '@/api/client'
import { now } from '@/app/clock'
import { t } from '@/app/language'
import ActionDialog from '@/ui/ActionDialog.vue'

const REVERSIBLE_MS = 3_600_000

const { order } = defineProps<{ order: Api['Order']; look: string }>()
const emit = defineEmits<{ done: [] }>()

const reversible = computed(
  () => order.redeemTime !== undefined && now.value < Date.parse(order.redeemTime) + REVERSIBLE_MS,
)

async function reverse() {
  await call(api.POST('/voucher-order/{id}/unredeem', { params: { path: { id: order.id } } }))
  emit('done')
}
</script>

<template>
  <ActionDialog
    v-if="reversible"
    :class="look"
    :label="t('撤销核销', 'Undo')"
    :question="t('买家的核销码将恢复可用。', 'The redemption is reversed, and the code works again.')"
    :confirm="t('确认撤销', 'Reverse it')"
    :submit="reverse"
  />
</template>
