<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { api, call } from '@/api/client'
import { refresh, useSource } from '@/api/sources'
import { useAction } from '@/app/action'
import { today } from '@/app/clock'
import { useQueryParam } from '@/app/drafts'
import { counted, language, t } from '@/app/language'
import PageTitle from '@/ui/PageTitle.vue'
import SourceView from '@/ui/SourceView.vue'
import { useStreak } from './streak'

const thisMonth = computed(() => today.value.slice(0, 7))
const asked = useQueryParam('month', () => thisMonth.value)
const month = computed(() => (/^2\d{3}-(0[1-9]|1[0-2])$/.test(asked.value) ? asked.value : thisMonth.value))

/** A day counted from the month that is shown; day 0 is the last of the month before. */
const dayIn = (months: number, day: number) =>
  new Date(Date.UTC(Number(month.value.slice(0, 4)), Number(month.value.slice(5)) - 1 + months, day))
const move = (months: number) => (asked.value = dayIn(months, 1).toISOString().slice(0, 7))
const monthName = computed(() =>
  dayIn(0, 1).toLocaleDateString(language.value, { year: 'numeric', month: 'long', timeZone: 'UTC' }),
)
const isToday = (day: number) => dayIn(0, day).toISOString().startsWith(today.value)

const streak = useStreak()
const calendar = useSource(
  () => ['calendar', { month: month.value }] as const,
  ([, query]) => call(api.GET('/user/sign/month', { params: { query } })),
)
const checkIn = useAction(async () => {
  await call(api.POST('/user/sign'))
  await refresh()
})
</script>

<template>
  <div class="narrow">
    <PageTitle :title="t('签到', 'Check in')" back="/me" />
    <div class="stack">
      <SourceView v-slot="{ data }" :source="streak">
        <div class="card row">
          <p class="grow figure" role="status">
            {{
              data ? t(`已连续签到 ${data} 天`, `${counted(data, 'day')} in a row`) : t('今天还没签到', 'Not yet today')
            }}
          </p>
          <button
            type="button"
            class="button primary"
            :disabled="data > 0"
            :aria-busy="checkIn.busy"
            @click="checkIn.runOrToast()"
          >
            {{ data ? t('已签到', 'Done') : t('签到', 'Check in') }}
          </button>
        </div>
      </SourceView>

      <section class="month card stack">
        <div class="row">
          <button type="button" class="quiet" :aria-label="t('上个月', 'Month before')" @click="move(-1)">
            <ChevronLeft />
          </button>
          <h2 class="grow">{{ monthName }}</h2>
          <button
            type="button"
            class="quiet"
            :aria-label="t('下个月', 'Month after')"
            :disabled="month >= thisMonth"
            @click="move(1)"
          >
            <ChevronRight />
          </button>
        </div>
        <div class="week muted" aria-hidden="true">
          <span v-for="(name, index) in t('一二三四五六日', 'MTWTFSS')" :key="index">{{ name }}</span>
        </div>
        <SourceView v-slot="{ data }" :source="calendar">
          <ol class="week">
            <li
              v-for="day in dayIn(1, 0).getUTCDate()"
              :key="day"
              :class="{ stamped: data.days.includes(day) }"
              :style="day === 1 ? { gridColumn: dayIn(0, 1).getUTCDay() || 7 } : undefined"
              :aria-current="isToday(day) && 'date'"
            >
              {{ day }}
              <span v-if="data.days.includes(day)" class="unseen">{{ t('已签到', 'checked in') }}</span>
            </li>
          </ol>
          <p class="muted">{{ t(`本月签到 ${data.total} 天`, `${counted(data.total, 'day')} in this month`) }}</p>
        </SourceView>
      </section>
    </div>
  </div>
</template>

<style scoped>
.figure {
  font-size: 22px;
}
.month {
  text-align: center;
}
.quiet:disabled {
  visibility: hidden;
}
.week {
  display: grid;
  grid-template-columns: repeat(7, 1fr);
  justify-items: center;
  gap: 8px 0;
}
li {
  display: grid;
  place-items: center;
  width: 38px;
  height: 38px;
  border-radius: 50%;
}
li[aria-current='date'] {
  background: var(--sand);
  font-weight: 700;
}
li.stamped {
  border: 4px double;
  background: var(--red-tint);
  color: var(--red);
  font-family: var(--serif);
  font-weight: 700;
  rotate: -10deg;
}
</style>
