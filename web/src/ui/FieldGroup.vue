<script setup lang="ts">
import { useField } from './form'

/** Several controls that edit one field of a form. `name` is the API's name of the field. */
const { name, label } = defineProps<{ name: string; label: string }>()
const { error, locked } = useField(name, () => label)
</script>

<template>
  <fieldset :disabled="locked" :aria-invalid="error !== undefined" tabindex="-1">
    <legend>{{ label }}</legend>
    <slot />
    <p v-if="error" class="notice bad" role="alert">{{ error }}</p>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: 5px;
  padding: 0;
  font-size: 14px;
  font-weight: 600;
}
.notice {
  margin-top: 8px;
}
</style>
