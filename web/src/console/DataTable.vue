<script setup lang="ts">
/** The slot holds the table's sections. A cell of the class `number` is set to the right. */
defineProps<{ label: string }>()
</script>

<template>
  <div class="frame card" role="region" :aria-label="label" tabindex="0">
    <table>
      <slot />
    </table>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  padding: 0;
  overflow-x: auto;
}
table {
  width: 100%;
  border-collapse: collapse;
  font-size: 14px;
  font-variant-numeric: tabular-nums;
}
table :deep(:is(th, td)) {
  height: 51px;
  padding: 8px 14px;
  text-align: left;
  white-space: nowrap;
}
table :deep(thead th) {
  height: 40px;
  background: var(--sand);
  color: var(--muted);
  font-size: 13px;
}
table :deep(:is(tbody, tfoot) tr) {
  border-top: 1px solid var(--line);
}
table :deep(tfoot) {
  font-weight: 700;
}
table :deep(.number) {
  text-align: right;
}
table :deep(.prose) {
  min-width: 170px;
  overflow-wrap: anywhere;
  white-space: normal;
}
</style>
