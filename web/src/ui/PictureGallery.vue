<script setup lang="ts">
import { t } from '@/app/language'
import PictureView from './PictureView.vue'

defineProps<{ pictures: string[] }>()
</script>

<template>
  <div v-if="pictures.length" class="gallery" tabindex="0" role="group" :aria-label="t('图片', 'Pictures')">
    <PictureView
      v-for="(src, index) in pictures"
      :key="index"
      :src
      :alt="t(`第 ${index + 1} 张图片`, `Picture ${index + 1}`)"
    />
  </div>
</template>

<style scoped>
.gallery {
  display: flex;
  gap: 8px;
  overflow-x: auto;
  scroll-snap-type: x mandatory;
  scrollbar-width: thin;
}
.picture {
  width: var(--picture-width, 78%);
  aspect-ratio: var(--picture-ratio, 1);
  border-radius: var(--radius);
  object-fit: var(--picture-fit, cover);
  scroll-snap-align: start;
}
.picture:only-child {
  width: var(--lone-picture-width, 100%);
}
</style>
