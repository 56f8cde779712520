<script setup lang="ts">
import { api, call } from '@/api/client'
import { useDraft } from '@/app/drafts'
import { readWhole, within } from '@/app/input'
import { useIntention } from '@/app/intention'
import { counted, t } from '@/app/language'
import { toast } from '@/app/toasts'
import FormField from '@/ui/FormField.vue'
import IntentionDialog from '@/ui/IntentionDialog.vue'
import type { Stocked } from './stockroom'

/** Raises or lowers the stock of a flash sale. `look` is the class of each button. */
const { voucher } = defineProps<{ voucher: Stocked; look: string }>()
const path = { voucherId: voucher.id }

const readUnits = within(readWhole, 1, 10_000_000)

const changeStock = (add: number, header: { 'Idempotency-Key': string }) =>
  call(api.POST('/voucher/{voucherId}/restock', { params: { path, header }, body: { add } }))

const added = useDraft(`restock.${voucher.id}`, { add: '' })
const restock = useIntention(`restock.${voucher.id}`, async (units: number, header) => {
  await changeStock(units, header)
  toast(t(`已补货 ${units} 张`, `Added ${counted(units, 'unit')}`))
})

const removed = useDraft(`reduce.${voucher.id}`, { add: '' })
const reduce = useIntention(`reduce.${voucher.id}`, async (units: number, header) => {
  await changeStock(-units, header)
  toast(t(`已减少 ${units} 张`, `Removed ${counted(units, 'unit')}`))
})
</script>

<template>
  <IntentionDialog
    :class="look"
    :label="t('补货', 'Restock')"
    :question="t('新增的库存先分给候补名单上的人。', 'New units go to the waiting list first.')"
    :confirm="t('增加库存', 'Add them')"
    :intention="restock"
    :draft="added"
    :request="() => readUnits('add', added.fields.add)"
    :describe="(units) => t(`补货 ${units} 张`, `restock of ${counted(units, 'unit')}`)"
  >
    <FormField
      v-model="added.fields.add"
      name="add"
      :label="t('增加多少张', 'Units to add')"
      inputmode="numeric"
      required
    />
  </IntentionDialog>
  <IntentionDialog
    :class="look"
    :label="t('减库存', 'Reduce')"
    :question="t('只能减去还没有人抢到的库存。', 'Only units that no buyer holds can be removed.')"
    :confirm="t('减少库存', 'Remove them')"
    :intention="reduce"
    :draft="removed"
    :request="() => readUnits('add', removed.fields.add)"
    :describe="(units) => t(`减库存 ${units} 张`, `removal of ${counted(units, 'unit')}`)"
  >
    <FormField
      v-model="removed.fields.add"
      name="add"
      :label="t('减少多少张', 'Units to remove')"
      inputmode="numeric"
      required
    />
    <p v-if="voucher.stock !== undefined" class="muted">
      {{ t(`目前剩余 ${voucher.stock} 张`, `The sale has ${counted(voucher.stock, 'unit')} left.`) }}
    </p>
  </IntentionDialog>
</template>
