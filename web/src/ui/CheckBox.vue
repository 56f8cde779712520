<script setup lang="ts">
/** The slot is its label. Attributes go to the label. */
defineProps<{ disabled?: boolean }>()
const checked = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="row">
    <input v-model="checked" type="checkbox" :disabled />
    <slot />
  </label>
</template>

<style scoped>
label {
  min-width: var(--target);
  min-height: var(--target);
  font-size: 14px;
  cursor: pointer;
}
input {
  flex: none;
  width: 20px;
  height: 20px;
  min-height: 0;
  accent-color: var(--red-fill);
}
</style>
