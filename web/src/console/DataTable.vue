<script setup lang="ts">
import { onMounted, onUpdated, useTemplateRef } from 'vue'

/**
 * The slot holds the table's sections. A cell of the class `number` is set to the right, and one of the class `prose`
 * wraps. Where the columns have no room, each row becomes a block.
 */
defineProps<{ label: string }>()

const table = useTemplateRef('table')

/** In a block, each cell stands under its column's heading. */
function labelCells() {
  const headings = table.value?.tHead?.rows[0]?.cells
  for (const cell of table.value?.querySelectorAll('td') ?? [])
    cell.dataset.heading = headings?.[cell.cellIndex]?.textContent ?? ''
}
onMounted(labelCells)
onUpdated(labelCells)
</script>

<template>
  <div class="frame card" role="region" :aria-label="label" tabindex="0">
    <table ref="table">
      <slot />
    </table>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  container-type: inline-size;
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
  height: 53px;
  padding: 4px 14px;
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
  white-space: normal;
}
@container (width < 900px) {
  table,
  table :deep(:is(tbody, tfoot)) {
    display: block;
  }
  table :deep(thead) {
    display: none;
  }
  table :deep(tr) {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px 14px;
    padding: 12px 14px;
  }
  table :deep(tbody tr:first-child) {
    border-top: 0;
  }
  table :deep(tr > :is(th, td, .number)) {
    height: auto;
    padding: 0;
    text-align: left;
    white-space: normal;
  }
  table :deep(tr > :is(:first-child, .prose, :has(> .quiet))) {
    grid-column: 1 / -1;
  }
  table :deep(td:not(:first-child, .prose, :has(> .quiet))::before) {
    content: attr(data-heading);
    display: block;
    color: var(--muted);
    font-size: 12px;
    font-weight: 400;
  }
  table :deep(td:empty) {
    display: none;
  }
  table :deep(td > .quiet) {
    margin: 2px 8px 2px 0;
    padding: 0 14px;
    background: var(--sand);
    color: var(--ink);
  }
}
</style>
