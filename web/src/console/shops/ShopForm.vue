<script setup lang="ts">
import { LocateFixed } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { api, type Api, call, create } from '@/api/client'
import { refresh } from '@/api/sources'
import { useAction } from '@/app/action'
import { useDraft } from '@/app/drafts'
import { readDecimal, readWhole } from '@/app/format'
import { t } from '@/app/language'
import { toast } from '@/app/toasts'
import { locate, position } from '@/shops/position'
import { typeOptions, useShopTypes } from '@/shops/shops'
import ActionForm from '@/ui/ActionForm.vue'
import FormField from '@/ui/FormField.vue'
import PicturePicker from '@/ui/PicturePicker.vue'
import { picturesIn } from '@/ui/pictures'
import SourceView from '@/ui/SourceView.vue'

/** Edits `shop`, or else opens a new one. */
const { shop } = defineProps<{ shop?: Api['Shop'] }>()

const router = useRouter()
const types = useShopTypes()
const { draft, discard } = useDraft(`shop.${shop?.id ?? 'new'}`, {
  name: shop?.name ?? '',
  typeId: String(shop?.typeId ?? ''),
  pictures: picturesIn(shop?.images),
  area: shop?.area ?? '',
  address: shop?.address ?? '',
  x: String((shop ?? position.value).x),
  y: String((shop ?? position.value).y),
  avgPrice: String(shop?.avgPrice || ''),
  openHours: shop?.openHours ?? '',
})

const here = useAction(async () => {
  const { x, y } = await locate()
  Object.assign(draft.value, { x: String(x), y: String(y) })
})

async function save() {
  const { pictures, typeId, x, y, avgPrice, ...texts } = draft.value
  const body = {
    ...texts,
    typeId: Number(typeId),
    images: pictures.join(','),
    x: readDecimal('x', x),
    y: readDecimal('y', y),
    // 0 shows as no price, and is the only way to take one back.
    avgPrice: avgPrice ? readWhole('avgPrice', avgPrice) : shop?.avgPrice && 0,
  }
  if (shop) {
    await call(api.PUT('/shop', { body: { ...body, id: shop.id } }))
    await router.push(`/console/shops/${shop.id}`)
  } else {
    await router.replace(`/console/shops/${await create(api.POST('/shop', { body }))}/vouchers`)
  }
  discard()
  toast(t('已保存', 'Saved'))
  await refresh()
}
</script>

<template>
  <SourceView v-slot="{ data }" :source="types">
    <ActionForm compact class="form card" :submit="save" :label="shop ? t('保存', 'Save') : t('开店', 'Open the shop')">
      <div class="pair">
        <FormField v-model="draft.name" name="name" :label="t('店名', 'Name')" maxlength="128" required />
        <FormField
          v-model="draft.typeId"
          name="typeId"
          :label="t('类型', 'Type')"
          :options="[{ value: '', label: t('请选择', 'Choose') }, ...typeOptions(data)]"
          required
        />
      </div>
      <PicturePicker v-model="draft.pictures" :label="t('店铺照片', 'Photos')" :most="9" />
      <div class="pair">
        <FormField v-model="draft.address" name="address" :label="t('地址', 'Address')" maxlength="255" required />
        <FormField v-model="draft.area" name="area" :label="t('商圈（选填）', 'District (optional)')" maxlength="128" />
      </div>
      <div class="pair">
        <FormField v-model="draft.x" name="x" :label="t('经度', 'Longitude')" inputmode="decimal" required />
        <FormField v-model="draft.y" name="y" :label="t('纬度', 'Latitude')" inputmode="decimal" required>
          <button type="button" class="button" :aria-busy="here.busy" @click="here.runOrToast()">
            <LocateFixed :size="17" />
            {{ t('我在店里', 'I am there') }}
          </button>
        </FormField>
      </div>
      <div class="pair">
        <FormField
          v-model="draft.openHours"
          name="openHours"
          :label="t('营业时间（选填）', 'Hours (optional)')"
          placeholder="10:00-22:00"
          maxlength="32"
        />
        <FormField
          v-model="draft.avgPrice"
          name="avgPrice"
          :label="t('人均，元（选填）', 'Yuan a head (optional)')"
          inputmode="numeric"
        />
      </div>
    </ActionForm>
  </SourceView>
</template>

<style scoped>
.form {
  max-width: 720px;
}
</style>
