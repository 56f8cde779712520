<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { me } from './session'

const route = useRoute()
const main = useTemplateRef('main')

// A keyboard or a screen reader starts at the new page, not in the navigation.
watch(
  () => route.path,
  () => main.value?.focus({ preventScroll: true }),
)
</script>

<template>
  <main ref="main" tabindex="-1">
    <slot />
    <!-- Each address gets a page of its own, so that a page's props never change; one that needs login, each user too. -->
    <RouterView v-if="me || !route.meta.needsLogin" :key="route.path" />
  </main>
</template>

<style scoped>
main {
  outline: none;
}
</style>
