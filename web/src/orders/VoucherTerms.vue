<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Api } from '@/api/client'
import { minuteOf } from '@/app/format'
import { t } from '@/app/language'
import BranchList from './BranchList.vue'
import { validTimesText } from './validTimes'
import { branchesOf, rulesText } from './vouchers'

/** The terms on which a voucher is sold now. Those that could make it useless to a buyer are never folded away. */
const { voucher } = defineProps<{ voucher: Api['Voucher'] }>()

const times = computed(() => validTimesText(voucher))
const branches = computed(() => branchesOf(voucher))
const showsBranches = ref(false)
</script>

<template>
  <p v-if="times" class="muted">{{ times }}</p>
  <p v-if="voucher.perBuyerLimit" class="muted">
    {{ t(`每人限购 ${voucher.perBuyerLimit} 张`, `At most ${voucher.perBuyerLimit} per buyer`) }}
  </p>
  <details v-if="branches" class="muted" @toggle="showsBranches = true">
    <summary>{{ t(`${branches.length} 家门店通用`, `Good at ${branches.length} shops`) }}</summary>
    <BranchList v-if="showsBranches" :ids="branches" />
  </details>
  <details v-if="voucher.rules || voucher.useBy" class="muted">
    <summary>{{ t('使用规则', 'Terms') }}</summary>
    <p v-if="voucher.rules" class="typed">{{ rulesText(voucher.rules) }}</p>
    <p v-if="voucher.useBy">
      {{
        t(`${minuteOf(voucher.useBy)} 前使用，过期自动退款`, `Use by ${minuteOf(voucher.useBy)}, or it is refunded.`)
      }}
    </p>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  margin-block: -4px;
  cursor: pointer;
}
</style>
