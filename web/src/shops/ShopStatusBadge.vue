<script setup lang="ts">
import { computed } from 'vue'
import type { Api } from '@/api/client'
import { t } from '@/app/language'

const { status } = defineProps<{ status: Api['Shop']['status'] }>()

const badge = computed(
  () =>
    ({
      OPEN: { tone: 'good', name: t('营业中', 'Open') },
      SUSPENDED: { tone: 'waiting', name: t('暂停营业', 'Suspended') },
      CLOSED: { tone: 'bad', name: t('已关店', 'Closed') },
    })[status],
)
</script>

<template>
  <span class="badge" :class="badge.tone">{{ badge.name }}</span>
</template>
