<script setup lang="ts">
import { t } from '@/app/language'
import { dayName } from '@/orders/validTimes'
import CheckBox from '@/ui/CheckBox.vue'
import FieldGroup from '@/ui/FieldGroup.vue'
import { useNumberSet } from './numberSet'

/** The days' numbers, joined with commas. 1 is Monday. */
const text = defineModel<string>({ required: true })
const days = useNumberSet(text)
</script>

<template>
  <FieldGroup name="validDays" :label="t('可用日', 'Days of use')">
    <div class="days">
      <CheckBox v-for="day in 7" :key="day" :model-value="days.has(day)" @update:model-value="days.set([day], $event)">
        {{ dayName(day) }}
      </CheckBox>
    </div>
  </FieldGroup>
</template>

<style scoped>
.days {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(76px, 1fr));
}
</style>
