<script setup lang="ts">
import { Camera, CameraOff } from '@lucide/vue'
import { useIntervalFn } from '@vueuse/core'
import decodeQR from 'qr/decode.js'
import { useTemplateRef } from 'vue'
import { t } from '@/app/language'
import { toast } from '@/app/toasts'
import { type CameraFault, useCamera } from './camera'
import { arrivalDetector, looksLikeCode } from './codes'

const FRAME_MS = 150

const emit = defineEmits<{ scan: [code: string] }>()

const { wanted, stream, fault } = useCamera()
const video = useTemplateRef('video')
const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true })
const hasArrived = arrivalDetector()

function textIn(frame: HTMLVideoElement, context: CanvasRenderingContext2D) {
  const [width, height] = [frame.videoWidth, frame.videoHeight]
  Object.assign(context.canvas, { width, height })
  context.drawImage(frame, 0, 0)
  try {
    return decodeQR(context.getImageData(0, 0, width, height))
  } catch {
    // That is how the library says that the frame has no code.
    return undefined
  }
}

useIntervalFn(() => {
  if (!canvas || !video.value || video.value.readyState < HTMLMediaElement.HAVE_CURRENT_DATA) return
  const text = textIn(video.value, canvas)
  if (!hasArrived(text)) return
  if (looksLikeCode(text)) emit('scan', text)
  else toast(t('这不是优惠券的二维码，请顾客打开订单页', 'That is not a voucher. Ask the buyer to open their order.'))
}, FRAME_MS)

const advice = (reason: CameraFault) =>
  ({
    insecure: t(
      '浏览器只允许 HTTPS 页面使用摄像头。请用 https:// 地址打开，或手动输入核销码。',
      'A browser lets only HTTPS pages use the camera. Open this page at its https:// address, or type the code.',
    ),
    denied: t(
      '没有摄像头权限。请在浏览器的网站设置中允许使用摄像头后重试，或手动输入核销码。',
      "The camera is blocked. Allow it in the browser's settings for this site and try again, or type the code.",
    ),
    missing: t(
      '这台设备没有摄像头。请手动输入核销码，或使用扫码枪。',
      'This device has no camera. Type the code, or use a hand scanner.',
    ),
    unavailable: t(
      '摄像头打不开。请关闭正在使用它的应用后重试，或手动输入核销码。',
      'The camera is not available. Close any app that is using it and try again, or type the code.',
    ),
  })[reason]
</script>

<template>
  <div v-if="wanted" class="viewfinder">
    <video ref="video" :srcObject.prop="stream ?? null" autoplay muted playsinline aria-hidden="true" />
    <p role="status">
      {{
        stream ? t('对准顾客的二维码', "Point it at the buyer's code") : t('正在打开摄像头…', 'Starting the camera…')
      }}
    </p>
    <button type="button" class="button small" :aria-label="t('关闭摄像头', 'Stop the camera')" @click="wanted = false">
      <CameraOff :size="18" />
    </button>
  </div>
  <button v-else type="button" class="start button" @click="wanted = true">
    <Camera :size="22" />
    {{ t('用摄像头扫码', 'Scan with the camera') }}
  </button>
  <p v-if="fault" class="notice bad" role="alert">{{ advice(fault) }}</p>
</template>

<style scoped>
.start {
  min-height: 56px;
  border-radius: 28px;
  font-size: 17px;
}
.viewfinder {
  position: relative;
  overflow: hidden;
  border-radius: 10px;
  background: var(--pine);
}
video {
  display: block;
  width: 100%;
  height: clamp(160px, 26vh, 320px);
  object-fit: cover;
}
.viewfinder p {
  position: absolute;
  inset: auto 0 0;
  padding: 3px;
  background: var(--pine);
  color: #fff;
  font-size: 13px;
  text-align: center;
}
.viewfinder button {
  position: absolute;
  inset: 8px 8px auto auto;
}
</style>
