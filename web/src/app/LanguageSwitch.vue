<script setup lang="ts">
import { Languages } from '@lucide/vue'
import { language, t } from './language'
</script>

<template>
  <button type="button" :lang="t('en', 'zh-CN')" @click="language = language === 'en' ? 'zh-CN' : 'en'">
    <Languages :size="18" />
    {{ t('English', '中文') }}
  </button>
</template>
