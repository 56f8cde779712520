<script setup lang="ts">
import { useClipboard } from '@vueuse/core'
import { onMounted, useTemplateRef } from 'vue'
import { t } from '@/app/language'

defineProps<{ name: string; secret: string }>()
defineEmits<{ done: [] }>()

// Without HTTPS a browser has no Clipboard API.
const { copy, copied } = useClipboard({ legacy: true })

// The form that had the focus is gone.
const card = useTemplateRef('card')
onMounted(() => card.value?.focus())
</script>

<template>
  <section ref="card" class="card stack" tabindex="-1">
    <h2>{{ name }}</h2>
    <p class="notice waiting">
      {{
        t(
          '请现在复制，密钥不会再次显示。调用接口时，把它放在 authorization 请求头里。',
          'Copy the key now, because it will not be shown again. Send it in the authorization header.',
        )
      }}
    </p>
    <code class="notice">{{ secret }}</code>
    <div class="row wrap">
      <button type="button" class="button primary" aria-live="polite" @click="copy(secret)">
        {{ copied ? t('已复制', 'Copied') : t('复制', 'Copy') }}
      </button>
      <button type="button" class="button" @click="$emit('done')">{{ t('我已保存', 'I have saved it') }}</button>
    </div>
  </section>
</template>

<style scoped>
code {
  color: var(--ink);
  user-select: all;
}
</style>
