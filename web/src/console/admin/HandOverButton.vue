<script setup lang="ts">
import { ref } from 'vue'
import { api, type Api, call } from '@/api/client'
import { t } from '@/app/language'
import ActionDialog from '@/ui/ActionDialog.vue'

const { shop, user } = defineProps<{ shop: Api['Shop']; user: Api['Account'] }>()

const done = ref(false)
async function handOver() {
  await call(api.PUT('/shop/{id}/owner', { params: { path: { id: shop.id } }, body: { userId: user.id } }))
  done.value = true
}
</script>

<template>
  <ActionDialog
    class="button primary"
    :label="t('转让给此人', 'Make them the owner')"
    :question="
      t(
        `“${shop.name}”连同优惠券和订单将交给 ${user.nickName}，原店主不能再管理，收银员和密钥也会移除。`,
        `“${shop.name}” goes to ${user.nickName}, with its vouchers and orders. Its present owner, cashiers and keys lose access.`,
      )
    "
    :confirm="t('确认转让', 'Hand it over')"
    :submit="handOver"
  />
  <p v-if="done" class="notice good" role="status">
    {{ t(`“${shop.name}”已转让给 ${user.nickName}`, `“${shop.name}” now belongs to ${user.nickName}.`) }}
  </p>
  <p v-if="user.role === 'USER'" class="notice waiting">
    {{ t('买家不能管理店铺，请把角色改为商家。', 'A buyer cannot manage a shop. Give them the merchant role.') }}
  </p>
</template>

<style scoped>
.notice {
  width: 100%;
}
</style>
