<script setup lang="ts">
import { useElementVisibility, useObjectUrl } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { t } from '@/app/language'
import { usePrivatePicture } from './privatePictures'

/** Loads once it is scrolled into view. A tap opens it at full size. */
const { src } = defineProps<{ src: string; alt: string }>()

const visible = useElementVisibility(useTemplateRef('frame'))
const picture = usePrivatePicture(
  () => src,
  () => visible.value,
)
const url = useObjectUrl(() => picture.data)
</script>

<template>
  <div ref="frame" class="frame muted">
    <a v-if="url" :href="url" target="_blank"><img :src="url" :alt /></a>
    <button v-else-if="picture.error && !picture.fetching" type="button" @click="picture.reload">
      {{ picture.error.message }}
      <span class="link">{{ t('重试', 'Try again') }}</span>
    </button>
    <span v-else role="status">{{ t('加载中', 'Loading') }}</span>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: 100% / 100%;
  place-items: center;
  aspect-ratio: var(--picture-ratio, 3 / 2);
  overflow: hidden;
  border-radius: 10px;
  background: var(--sand);
}
a,
img,
button {
  display: block;
  width: 100%;
  height: 100%;
  object-fit: contain;
  outline-offset: -2px;
}
</style>
