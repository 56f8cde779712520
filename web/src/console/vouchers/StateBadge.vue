<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/app/language'
import { stateOf, type Stocked } from './stockroom'

const { voucher } = defineProps<{ voucher: Stocked }>()

const badge = computed(
  () =>
    ({
      upcoming: { tone: 'waiting', name: t('未开始', 'Upcoming') },
      open: { tone: 'good', name: t('在售', 'On sale') },
      soldOut: { tone: 'bad', name: t('已售罄', 'Sold out') },
      ended: { tone: '', name: t('已结束', 'Ended') },
      withdrawn: { tone: '', name: t('已下架', 'Withdrawn') },
    })[stateOf(voucher)],
)
</script>

<template>
  <span class="badge" :class="badge.tone">{{ badge.name }}</span>
</template>
