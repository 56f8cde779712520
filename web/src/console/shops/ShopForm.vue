<script setup lang="ts">
import { LocateFixed } from '@lucide/vue'
import { api, type Api, call, create } from '@/api/client'
import { refresh } from '@/api/sources'
import { useAction } from '@/app/action'
import { useDraft } from '@/app/drafts'
import { optional, optionalText, readChanges, readDecimal, readFields, readWhole, within } from '@/app/input'
import { t } from '@/app/language'
import { isAdmin } from '@/app/session'
import { toast } from '@/app/toasts'
import { locate } from '@/shops/position'
import { typeOptions, useShopTypes } from '@/shops/shops'
import ActionForm from '@/ui/ActionForm.vue'
import { useNextPage } from '@/ui/form'
import FormField from '@/ui/FormField.vue'
import PicturePicker from '@/ui/PicturePicker.vue'
import SourceView from '@/ui/SourceView.vue'

/** Edits `shop`, or else opens a new one. */
const { shop } = defineProps<{ shop?: Api['Shop'] }>()

const starsOf = (score: number) => String(score / 10)
const readScore = (field: string, stars: string) => Math.round(10 * readDecimal(field, stars))
const readCount = within(readWhole, 0, 1_000_000_000)

const READERS = {
  typeId: readWhole,
  area: optionalText,
  phone: optionalText,
  x: within(readDecimal, -180, 180),
  y: within(readDecimal, -85.05, 85.05),
  avgPrice: optional(within(readWhole, 0, 1_000_000)),
  openHours: optionalText,
  score: within(readScore, 0, 50, starsOf),
  comments: readCount,
  sold: readCount,
}

const goOn = useNextPage()
const types = useShopTypes()
const draft = useDraft(`shop.${shop?.id ?? 'new'}`, () => ({
  name: shop?.name ?? '',
  typeId: String(shop?.typeId ?? ''),
  images: shop?.images ?? '',
  area: shop?.area ?? '',
  address: shop?.address ?? '',
  phone: shop?.phone ?? '',
  x: String(shop?.x ?? ''),
  y: String(shop?.y ?? ''),
  avgPrice: String(shop?.avgPrice || ''),
  openHours: shop?.openHours ?? '',
  score: starsOf(shop?.score ?? 0),
  comments: String(shop?.comments ?? 0),
  sold: String(shop?.sold ?? 0),
}))
const { fields } = draft

const here = useAction(async () => {
  const { x, y } = await locate()
  Object.assign(fields, { x: String(x), y: String(y) })
})

async function save() {
  if (shop) {
    if (draft.changed) await call(api.PUT('/shop', { body: { ...readChanges(draft.changes, READERS), id: shop.id } }))
    await goOn(`/console/shops/${shop.id}`)
  } else {
    const body = { ...readFields(fields, READERS), score: undefined, comments: undefined, sold: undefined }
    await goOn(`/console/shops/${await create(api.POST('/shop', { body }))}/vouchers`)
  }
  draft.discard()
  toast(t('已保存', 'Saved'))
  await refresh()
}
</script>

<template>
  <SourceView v-slot="{ data }" :source="types">
    <ActionForm
      compact
      class="form card"
      :submit="save"
      :draft
      :label="shop ? t('保存', 'Save') : t('开店', 'Open the shop')"
    >
      <div class="pair">
        <FormField v-model="fields.name" name="name" :label="t('店名', 'Name')" required />
        <FormField
          v-model="fields.typeId"
          name="typeId"
          :label="t('类型', 'Type')"
          :options="[{ value: '', label: t('请选择', 'Choose') }, ...typeOptions(data)]"
          required
        />
      </div>
      <PicturePicker :draft name="images" :label="t('店铺照片', 'Photos')" :most="9" />
      <div class="pair">
        <FormField v-model="fields.address" name="address" :label="t('地址', 'Address')" required />
        <FormField v-model="fields.area" name="area" :label="t('商圈（选填）', 'District (optional)')" />
      </div>
      <div class="pair">
        <FormField
          v-model="fields.x"
          name="x"
          :label="t('经度', 'Longitude')"
          :hint="t('国内请用高德或腾讯地图的坐标（GCJ-02）', 'In China, as Amap or Tencent Maps gives it (GCJ-02).')"
          inputmode="decimal"
          required
        />
        <FormField v-model="fields.y" name="y" :label="t('纬度', 'Latitude')" inputmode="decimal" required>
          <button type="button" class="button" :aria-busy="here.busy" @click="here.runOrToast()">
            <LocateFixed :size="17" />
            {{ t('我在店里', 'I am there') }}
          </button>
        </FormField>
      </div>
      <div class="pair">
        <FormField
          v-model="fields.phone"
          name="phone"
          :label="t('电话（选填）', 'Phone (optional)')"
          :hint="t('顾客可以看到', 'Buyers see it.')"
          type="tel"
        />
        <FormField
          v-model="fields.openHours"
          name="openHours"
          :label="t('营业时间（选填）', 'Hours (optional)')"
          placeholder="10:00-22:00"
        />
        <FormField
          v-model="fields.avgPrice"
          name="avgPrice"
          :label="t('人均，元（选填）', 'Yuan a head (optional)')"
          inputmode="numeric"
        />
      </div>
      <div v-if="shop && isAdmin" class="pair">
        <FormField
          v-model="fields.score"
          name="score"
          :label="t('评分（0 到 5 星）', 'Score (0 to 5 stars)')"
          inputmode="decimal"
          required
        />
        <FormField
          v-model="fields.comments"
          name="comments"
          :label="t('评价数', 'Reviews')"
          inputmode="numeric"
          required
        />
        <FormField v-model="fields.sold" name="sold" :label="t('已售', 'Sold')" inputmode="numeric" required />
      </div>
    </ActionForm>
  </SourceView>
</template>

<style scoped>
.form {
  max-width: 720px;
}
</style>
