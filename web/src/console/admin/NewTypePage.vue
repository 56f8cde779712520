<script setup lang="ts">
import { t } from '@/app/language'
import PageTitle from '@/ui/PageTitle.vue'
import TypeForm from './TypeForm.vue'
</script>

<template>
  <PageTitle :title="t('新建类型', 'New type')" back="/console/types" />
  <TypeForm />
</template>
