<script setup lang="ts">
import { t } from '@/app/language'
import PageTitle from '@/ui/PageTitle.vue'
import ShopForm from './ShopForm.vue'
</script>

<template>
  <PageTitle :title="t('开新店', 'New shop')" back="/console" />
  <ShopForm />
</template>
