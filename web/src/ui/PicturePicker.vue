<script setup lang="ts">
import { ImagePlus, X } from '@lucide/vue'
import { api, call } from '@/api/client'
import { useAction } from '@/app/action'
import { t } from '@/app/language'
import PictureView from './PictureView.vue'

const MOST_BYTES = 10 * 1024 * 1024

const { most } = defineProps<{ label: string; most: number }>()
const pictures = defineModel<string[]>({ required: true })

/** Nothing but this form knows of these, so they can be deleted at once. */
const unsaved = new Set<string>()

const upload = useAction(async (input: HTMLInputElement) => {
  const files = [...(input.files ?? [])]
  input.value = ''
  if (pictures.value.length + files.length > most) throw new Error(t(`最多 ${most} 张`, `There is room for ${most}`))
  for (const file of files) {
    if (file.size > MOST_BYTES) throw new Error(t(`${file.name} 超过 10 MB`, `${file.name} is larger than 10 MB`))
    const form = new FormData()
    form.set('file', file)
    const address = `/imgs${await call(api.POST('/upload/blog', { body: { file: file.name }, bodySerializer: () => form }))}`
    unsaved.add(address)
    pictures.value = [...pictures.value, address]
  }
})

/** The form cannot be sent meanwhile, since it would go without these pictures. */
async function pick(input: HTMLInputElement) {
  if (upload.busy) return
  input.setCustomValidity(t('图片还在上传，请稍候', 'Wait for the upload to finish.'))
  await upload.run(input)
  input.setCustomValidity('')
}

function remove(address: string) {
  pictures.value = pictures.value.filter((it) => it !== address)
  if (!unsaved.delete(address)) return
  // If this fails, all that is left is a file that nothing points to.
  call(api.DELETE('/upload/blog', { params: { query: { name: address } } })).catch(() => undefined)
}
</script>

<template>
  <fieldset>
    <legend>{{ label }}</legend>
    <div class="row wrap">
      <div v-for="(src, index) in pictures" :key="src" class="slot">
        <PictureView :src />
        <button
          type="button"
          :aria-label="t(`移除第 ${index + 1} 张图片`, `Remove picture ${index + 1}`)"
          @click="remove(src)"
        >
          <X :size="16" />
        </button>
      </div>
      <label v-if="pictures.length < most" class="slot add muted" :aria-busy="upload.busy">
        <ImagePlus :size="24" />
        {{ upload.busy ? t('上传中', 'Uploading') : t('添加图片', 'Add picture') }}
        <input
          type="file"
          class="unseen"
          accept="image/jpeg,image/png,image/gif,image/webp"
          :multiple="most > 1"
          @change="pick($event.target as HTMLInputElement)"
        />
      </label>
    </div>
    <p v-if="upload.error" class="notice bad" role="alert">{{ upload.error.message }}</p>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: 5px;
  padding: 0;
  font-size: 14px;
  font-weight: 600;
}
.slot {
  position: relative;
  width: 92px;
  height: 92px;
}
.picture {
  width: 100%;
}
button {
  position: absolute;
  inset: 4px 4px auto auto;
  display: grid;
  place-items: center;
  width: 26px;
  height: 26px;
  border-radius: 50%;
  background: #29231dcc;
  color: #fff;
}
.add {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 4px;
  border: 1px dashed var(--edge);
  border-radius: 10px;
  cursor: pointer;
}
.add:has(:focus-visible) {
  outline: 2px solid var(--blue);
  outline-offset: 2px;
}
.notice {
  margin-top: 8px;
}
</style>
