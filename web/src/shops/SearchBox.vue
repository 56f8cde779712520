<script setup lang="ts">
import { Search } from '@lucide/vue'
import { ref, watch } from 'vue'
import { t } from '@/app/language'

/** `label` says what to type, if that is not a shop's name. */
defineProps<{ label?: string }>()
const asked = defineModel<string>({ default: '' })
const typed = ref('')
watch(asked, (text) => (typed.value = text), { immediate: true })
</script>

<template>
  <form role="search" class="row" @submit.prevent="asked = typed.trim()">
    <Search :size="19" />
    <input
      v-model="typed"
      type="search"
      :aria-label="label ?? t('店名', 'Shop name')"
      :placeholder="label ?? t('搜店名', 'Search by name')"
    />
    <button class="button primary small">{{ t('搜索', 'Search') }}</button>
  </form>
</template>

<style scoped>
form {
  gap: 0;
  padding: 3px 3px 3px 16px;
  border: 1px solid var(--edge);
  border-radius: 26px;
  background: var(--field);
  color: var(--muted);
}
form:has(input:focus-visible) {
  outline: 2px solid var(--blue);
}
input {
  border: 0;
  outline: 0;
  color: var(--ink);
}
</style>
