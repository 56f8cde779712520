<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '@/app/language'

/** `back` is where the arrow leads when the page was opened directly. */
const { title, back } = defineProps<{ title: string; back?: string }>()
const router = useRouter()

watchEffect(() => (document.title = `${title} · ${t('邻里', 'Linli')}`))

function goBack(otherwise: string) {
  if (router.options.history.state.back) router.back()
  else void router.push(otherwise)
}
</script>

<template>
  <div class="title row wrap">
    <div class="name row">
      <button v-if="back" type="button" class="quiet" :aria-label="t('返回', 'Back')" @click="goBack(back)">
        <ArrowLeft :size="22" />
      </button>
      <h1>{{ title }}</h1>
    </div>
    <div v-if="$slots.default" class="row wrap"><slot /></div>
  </div>
</template>

<style scoped>
.title {
  min-height: 44px;
  margin: 6px 0 16px;
}
.name {
  gap: 4px;
  margin-right: auto;
}
.quiet {
  margin-left: -8px;
}
</style>
