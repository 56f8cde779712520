<script setup lang="ts">
import { useEventListener, useMediaQuery, useSessionStorage } from '@vueuse/core'
import { onMounted, useTemplateRef } from 'vue'
import { t } from '@/app/language'
import { ownKey } from '@/app/tabStorage'
import FormField from '@/ui/FormField.vue'

/** Takes a code that is typed, by a person or by a hand scanner. */
const emit = defineEmits<{ scan: [code: string] }>()

const typed = useSessionStorage(ownKey('till', 'typed'), '', { listenToStorageChanges: false })

const form = useTemplateRef('form')
const field = () => form.value?.querySelector('input')
const isTouchScreen = useMediaQuery('(pointer: coarse)')

/** Gets ready for the next code. On a phone the field's keyboard would hide the outcome. */
const awaitCode = () => (isTouchScreen.value ? field()?.blur() : field()?.focus())
onMounted(awaitCode)
defineExpose({ awaitCode })

function submit() {
  if (typed.value.trim()) emit('scan', typed.value.trim())
  typed.value = ''
  awaitCode()
}

// A scanner types into whatever has the focus, which may be a button or an open dialog.
let scanningElsewhere = false
function catchScan(event: KeyboardEvent) {
  if (event.key === 'Shift' || event.ctrlKey || event.metaKey || event.altKey) return
  const endsScan = scanningElsewhere && event.key === 'Enter'
  scanningElsewhere = !(event.target instanceof HTMLInputElement) && /^[\w-]$/.test(event.key)
  if (scanningElsewhere) {
    event.preventDefault()
    typed.value += event.key
    field()?.focus()
  } else if (endsScan) {
    event.preventDefault()
    submit()
  }
}
useEventListener('keydown', catchScan, { capture: true })
</script>

<template>
  <form ref="form" @submit.prevent="submit">
    <FormField
      v-model="typed"
      name="redeemCode"
      :label="t('核销码', 'Code')"
      :hint="t('手动输入，或用扫码枪', 'Type it, or use a hand scanner.')"
      autocomplete="off"
      autocapitalize="characters"
      enterkeyhint="go"
      spellcheck="false"
      maxlength="64"
      required
    >
      <button class="button">{{ t('查验', 'Check') }}</button>
    </FormField>
  </form>
</template>

<style scoped>
form :deep(input) {
  font:
    700 19px/1.4 ui-monospace,
    monospace;
  text-transform: uppercase;
}
</style>
