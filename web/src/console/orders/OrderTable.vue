<script setup lang="ts">
import { api, type Api, call } from '@/api/client'
import { secondOf, yuan } from '@/app/format'
import { t } from '@/app/language'
import StatusBadge from '@/orders/StatusBadge.vue'
import { payTypeName, statusOf } from '@/orders/statuses'
import ActionDialog from '@/ui/ActionDialog.vue'
import DataTable from '../DataTable.vue'
import RedeemedBy from './RedeemedBy.vue'
import UnredeemButton from './UnredeemButton.vue'

defineProps<{ orders: Api['Order'][] }>()

const refund = (id: string) => call(api.POST('/voucher-order/{id}/refund', { params: { path: { id } } }))
</script>

<template>
  <DataTable :label="t('订单列表', 'List of orders')">
    <thead>
      <tr>
        <th>{{ t('订单号', 'Order') }}</th>
        <th>{{ t('优惠券', 'Voucher') }}</th>
        <th class="number">{{ t('金额', 'Amount') }}</th>
        <th>{{ t('状态', 'Status') }}</th>
        <th>{{ t('支付方式', 'Paid by') }}</th>
        <th>{{ t('下单时间', 'Ordered') }}</th>
        <th>{{ t('核销', 'Redemption') }}</th>
        <th class="number">{{ t('操作', 'Actions') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="order in orders" :key="order.id">
        <td class="muted">{{ order.id }}</td>
        <td class="prose">{{ order.title }}</td>
        <td class="number">{{ yuan(order.payValue) }}</td>
        <td><StatusBadge :status="statusOf(order)" /></td>
        <td>{{ order.payType && payTypeName(order.payType) }}</td>
        <td class="muted">{{ order.createTime && secondOf(order.createTime) }}</td>
        <td class="redemption"><RedeemedBy v-if="order.redeemTime" :order /></td>
        <td class="number">
          <ActionDialog
            v-if="order.status === 'PAID'"
            class="quiet"
            :label="t('退款', 'Refund')"
            :question="
              t(
                `把订单 ${order.id}（${order.title}）的 ${yuan(order.payValue)} 原路退给买家？`,
                `Give the buyer back ${yuan(order.payValue)} for “${order.title}”, order ${order.id}?`,
              )
            "
            :confirm="t('确认退款', 'Refund it')"
            :submit="() => refund(order.id)"
          />
          <UnredeemButton :order look="quiet" />
        </td>
      </tr>
    </tbody>
  </DataTable>
</template>

<style scoped>
.redemption :deep(p) {
  min-width: 72px;
  white-space: normal;
  line-height: 1.35;
}
</style>
