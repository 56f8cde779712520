<script setup lang="ts">
import { Image as Placeholder } from '@lucide/vue'
import { computed, ref } from 'vue'

const { src, alt = '' } = defineProps<{ src?: string; alt?: string }>()

const broken = ref<string>()
// Nothing is loaded from another host, which is where an imported shop's pictures may be.
const showable = computed(() => src?.startsWith('/imgs/') && src !== broken.value)
</script>

<template>
  <img v-if="showable" class="picture" :src :alt loading="lazy" @error="broken = src" />
  <span v-else class="picture" aria-hidden="true">
    <slot><Placeholder :size="28" :stroke-width="1.5" /></slot>
  </span>
</template>

<style>
@layer base {
  .picture {
    display: grid;
    flex: none;
    place-items: center;
    aspect-ratio: 1;
    border-radius: 10px;
    background: var(--sand);
    color: var(--muted);
    object-fit: cover;
  }
}
</style>
