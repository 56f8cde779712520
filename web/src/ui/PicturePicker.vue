<script setup lang="ts" generic="Name extends string">
import { ImagePlus, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Draft } from '@/app/drafts'
import { t } from '@/app/language'
import FieldGroup from './FieldGroup.vue'
import { picturesIn } from './pictures'
import PictureView from './PictureView.vue'
import PrivatePicture from './PrivatePicture.vue'
import { rememberPicture } from './privatePictures'
import { type Upload, uploadsOf } from './uploads'

/** Edits the draft's field `name` itself, since an upload may end after this component has gone. */
const { draft, name, most, confidential } = defineProps<{
  draft: Draft<NoInfer<Record<Name, string>>>
  name: Name
  label: string
  most: number
  /** The pictures are private once the form is sent. */
  confidential?: boolean
}>()

const { fields } = draft
const uploads = uploadsOf(draft)

// A removed picture is not deleted: a save whose answer was lost may be using it, and the server sweeps unused ones.
const pictures = computed({
  get: () => picturesIn(fields[name]),
  set: (addresses) => (fields[name] = addresses.join(',')),
})
const room = computed(() => most - pictures.value.length - uploads.pending.length)

function append(address: string, file: File) {
  if (confidential) rememberPicture(address, file)
  pictures.value = [...pictures.value, address]
}

function add(file: File) {
  if (room.value > 0) uploads.add(file, (address) => append(address, file))
  else uploads.refuse(file, t(`最多只能放 ${most} 张。`, `There is room for only ${most}.`))
}

function pick(input: HTMLInputElement) {
  for (const file of [...(input.files ?? [])]) add(file)
  input.value = ''
}

function retry(upload: Upload) {
  uploads.remove(upload)
  add(upload.file)
}
</script>

<template>
  <FieldGroup :name :label>
    <div class="row wrap">
      <div v-for="(src, index) in pictures" :key="index" class="slot" :class="{ document: confidential }">
        <PrivatePicture v-if="confidential" :src :alt="label" />
        <PictureView v-else :src />
        <button
          type="button"
          class="remove"
          :aria-label="t(`移除第 ${index + 1} 张图片`, `Remove picture ${index + 1}`)"
          @click="pictures = pictures.toSpliced(index, 1)"
        >
          <X :size="26" />
        </button>
      </div>
      <div v-for="upload in uploads.pending" :key="upload.id" class="slot pending muted" role="status">
        {{ t('上传中', 'Uploading') }}
      </div>
      <label v-if="room > 0" class="slot add muted">
        <ImagePlus :size="24" />
        {{ t('添加图片', 'Add picture') }}
        <input
          type="file"
          class="unseen"
          accept="image/jpeg,image/png,image/gif,image/webp"
          :multiple="most > 1"
          @change="pick($event.target as HTMLInputElement)"
        />
      </label>
    </div>
    <div v-for="upload in uploads.failed" :key="upload.id" class="notice bad row wrap" role="alert">
      <p class="failure">{{ upload.failure }}</p>
      <button v-if="upload.mayPass" type="button" class="button small" @click="retry(upload)">
        {{ t('重试', 'Try again') }}
      </button>
      <button type="button" class="button small" @click="uploads.remove(upload)">
        {{ t('不要了', 'Leave it out') }}
      </button>
    </div>
  </FieldGroup>
</template>

<style scoped>
.slot {
  position: relative;
  width: 92px;
  height: 92px;
}
.slot.document {
  width: 100%;
  height: auto;
}
.picture {
  width: 100%;
}
.remove {
  position: absolute;
  inset: 0 0 auto auto;
  display: grid;
  place-items: start end;
  width: var(--target);
  height: var(--target);
  padding: 4px;
}
.remove svg {
  padding: 5px;
  border-radius: 50%;
  background: var(--ink);
  color: var(--paper);
}
.pending,
.add {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 4px;
  border: 1px dashed var(--edge);
  border-radius: 10px;
}
.add {
  cursor: pointer;
}
.add:has(:focus-visible) {
  outline: 2px solid var(--blue);
  outline-offset: 2px;
}
.notice {
  margin-top: 8px;
}
.failure {
  flex: 1 1 200px;
}
</style>
