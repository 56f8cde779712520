<script setup lang="ts">
import { yuan } from '@/app/format'
import { t } from '@/app/language'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import DataTable from '../DataTable.vue'
import DateRange from '../DateRange.vue'
import { useRange } from '../range'
import { kindName, KINDS, total, useStatement } from './statement'

const { shopId } = defineProps<{ shopId: number }>()

const { from, to } = useRange(7)
const statement = useStatement(shopId, () => ({ from: from.value, to: to.value }))
</script>

<template>
  <PageTitle :title="t('对账单', 'Statement')"><DateRange v-model:from="from" v-model:to="to" /></PageTitle>
  <SourceView v-slot="{ data }" :source="statement">
    <div class="stack">
      <DataTable :label="t('每日对账', 'Figures per day')">
        <thead>
          <tr>
            <th>{{ t('日期', 'Day') }}</th>
            <template v-for="kind in KINDS" :key="kind">
              <th class="number">{{ kindName(kind) }}</th>
              <th>{{ t('笔数', 'Orders') }}</th>
            </template>
            <th class="number">{{ t('净收款', 'Paid less refunded') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="day in [...data].reverse()" :key="day.date">
            <td>{{ day.date }}</td>
            <template v-for="kind in KINDS" :key="kind">
              <td class="number">{{ yuan(day[kind].amount) }}</td>
              <td class="muted">{{ day[kind].orders }}</td>
            </template>
            <td class="number">{{ yuan(day.paid.amount - day.refunded.amount) }}</td>
          </tr>
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{{ t('合计', 'Total') }}</th>
            <template v-for="kind in KINDS" :key="kind">
              <td class="number">{{ yuan(total(data, kind).amount) }}</td>
              <td class="muted">{{ total(data, kind).orders }}</td>
            </template>
            <td class="number">{{ yuan(total(data, 'paid').amount - total(data, 'refunded').amount) }}</td>
          </tr>
        </tfoot>
      </DataTable>
      <p class="muted">
        {{
          t(
            '退款记在到账那天；撤销的核销从撤销那天扣除。',
            'A refund counts on the day it finishes. A reversed redemption comes off the day of its reversal.',
          )
        }}
      </p>
    </div>
  </SourceView>
</template>
