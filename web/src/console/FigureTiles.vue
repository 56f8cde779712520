<script setup lang="ts">
/** `colour` is the name of a colour of the theme, and ties a tile to its line in a chart. */
defineProps<{ tiles: { label: string; value: string | number; note?: string; colour?: string }[] }>()
</script>

<template>
  <dl>
    <div v-for="tile in tiles" :key="tile.label" class="card">
      <dt class="row muted">
        <i v-if="tile.colour" :style="{ background: `var(--${tile.colour})` }" />
        {{ tile.label }}
      </dt>
      <dd class="figure">{{ tile.value.toLocaleString('en') }}</dd>
      <dd v-if="tile.note" class="muted">{{ tile.note }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
  gap: 14px;
}
.card {
  padding: 14px 18px;
}
dt {
  gap: 7px;
}
i {
  width: 10px;
  height: 10px;
  border-radius: 3px;
}
.figure {
  margin-top: 4px;
  font-size: clamp(22px, 2.4vw, 32px);
}
</style>
