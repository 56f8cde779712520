<script setup lang="ts">
import { computed, nextTick, provide, reactive, useTemplateRef } from 'vue'
import { Refused } from '@/api/Refused'
import { useAction } from '@/app/action'
import { FORM } from './form'

/** The button fills its row, unless the form is `compact`. */
const { submit } = defineProps<{ submit: () => Promise<unknown>; label: string; compact?: boolean }>()

const action = useAction(() => submit())
const names = reactive(new Set<string>())
const refusal = computed(() =>
  action.error instanceof Refused && names.has(action.error.field ?? '') ? action.error : undefined,
)
provide(FORM, { names, refusal })

const form = useTemplateRef('form')
async function send() {
  if (await action.run()) return
  await nextTick()
  form.value?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
}
</script>

<template>
  <form ref="form" class="stack" @submit.prevent="send">
    <slot />
    <p v-if="action.error && !refusal" class="notice bad" role="alert">{{ action.error.message }}</p>
    <div class="buttons row">
      <slot name="beside" />
      <button class="button primary" :class="{ wide: !compact }" :aria-busy="action.busy">{{ label }}</button>
    </div>
  </form>
</template>

<style scoped>
.buttons {
  justify-content: end;
  margin-top: 4px;
}
.primary {
  min-width: 120px;
}
.wide {
  flex: 1;
}
</style>
