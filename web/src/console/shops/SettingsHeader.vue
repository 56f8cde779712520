<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/app/language'
import { isAdmin } from '@/app/session'
import ChoiceTabs from '@/ui/ChoiceTabs.vue'
import PageTitle from '@/ui/PageTitle.vue'

const { shopId } = defineProps<{ shopId: number }>()

const tabs = computed(() =>
  [
    { page: 'details', label: t('资料', 'Details') },
    { page: 'staff', label: t('收银员', 'Staff') },
    { page: 'keys', label: t('密钥', 'Keys') },
    { page: 'status', label: t('状态', 'Status') },
    ...(isAdmin.value ? [{ page: 'owner', label: t('店主', 'Owner') }] : []),
  ].map(({ page, label }) => ({ value: `/console/shops/${shopId}/${page}`, label })),
)
</script>

<template>
  <PageTitle :title="t('店铺设置', 'Settings')" />
  <ChoiceTabs
    class="which"
    :model-value="$route.path"
    :label="t('设置项', 'Which settings')"
    :options="tabs"
    @update:model-value="$router.push($event)"
  />
</template>

<style scoped>
.which {
  margin-bottom: 14px;
}
</style>
