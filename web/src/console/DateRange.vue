<script setup lang="ts">
import { today } from '@/app/clock'
import { t } from '@/app/language'

const from = defineModel<string>('from', { required: true })
const to = defineModel<string>('to', { required: true })
</script>

<template>
  <div class="row">
    <input v-model.lazy="from" type="date" :max="to" :aria-label="t('起始日期', 'From')" />
    –
    <input v-model.lazy="to" type="date" :min="from" :max="today" :aria-label="t('截止日期', 'To')" />
  </div>
</template>

<style scoped>
input {
  width: 150px;
  min-height: 38px;
  padding-block: 0;
  font-size: 14px;
}
</style>
