import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Locator } from 'playwright-core'
import { onTestFinished } from 'vitest'

const [WIDTH, HEIGHT] = [640, 480]

/** A Y4M file for Chromium's fake camera, in which the element is held at an angle before a grey wall. */
export async function videoOf(element: Locator) {
  const png = [...(await element.screenshot())]
  const brightness = await element.page().evaluate(
    async ({ png, width, height }) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(png)]))
      const canvas = new OffscreenCanvas(width, height).getContext('2d')
      if (!canvas) throw new Error('There is no canvas')
      canvas.fillStyle = 'grey'
      canvas.fillRect(0, 0, width, height)
      canvas.translate(width / 2, height / 2)
      canvas.rotate(0.2)
      canvas.drawImage(picture, -picture.width / 2, -picture.height / 2)
      return new Uint8Array(canvas.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 0))
    },
    { png, width: WIDTH, height: HEIGHT },
  )
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F5:1 Ip A1:1 C420jpeg\nFRAME\n`)
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128)

  const folder = mkdtempSync(join(tmpdir(), 'linli-camera-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'camera.y4m')
  writeFileSync(file, Buffer.concat([header, brightness, noColour]))
  return file
}
