<script setup lang="ts">
import { api, call } from '@/api/client'
import { useSource } from '@/api/sources'
import { yuan } from '@/app/format'
import { counted, t } from '@/app/language'
import SourceView from '@/ui/SourceView.vue'
import ClosureFigures from './ClosureFigures.vue'

const EVERY_MS = 1000

const { shopId } = defineProps<{ shopId: number }>()

const progress = useSource(
  ['closure', shopId],
  () => call(api.GET('/shop/{id}/closure', { params: { path: { id: shopId } } })),
  { every: (known) => known?.status !== 'FINISHED' && EVERY_MS },
)
</script>

<template>
  <SourceView v-slot="{ data }" :source="progress">
    <section class="card stack">
      <h2>{{ t('关店进度', 'Closing') }}</h2>
      <p class="notice" :class="data.status === 'FINISHED' ? 'good' : 'waiting'" role="status">
        {{
          data.status === 'FINISHED'
            ? t('订单已处理完毕。', 'Closing has finished.')
            : t(
                '正在取消和退款。离开本页也会继续。',
                'Orders are being cancelled and refunded. You can leave this page.',
              )
        }}
      </p>
      <dl class="facts">
        <dt>{{ t('已取消的订单', 'Orders cancelled') }}</dt>
        <dd>{{ data.cancelled.toLocaleString('en') }}</dd>
        <dt>{{ t('已退款的券', 'Vouchers refunded') }}</dt>
        <dd>{{ data.refunded.toLocaleString('en') }}</dd>
        <dt>{{ t('退款金额', 'Amount refunded') }}</dt>
        <dd>{{ yuan(data.amount) }}</dd>
      </dl>
      <ClosureFigures v-if="data.status === 'RUNNING'" :figures="data.remaining" />
      <p v-if="data.paidBeforeImport" class="notice waiting">
        {{
          t(
            `另有 ${data.paidBeforeImport} 个订单是导入前付款的，邻里无法退款，请自行退给顾客。`,
            `Linli cannot refund ${counted(data.paidBeforeImport, 'order')} paid before the import. Please refund those buyers yourself.`,
          )
        }}
      </p>
    </section>
  </SourceView>
</template>

<style scoped>
dd {
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}
</style>
