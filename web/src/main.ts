import { VueQueryPlugin } from '@tanstack/vue-query'
import { createApp } from 'vue'
import { queryClient } from '@/api/sources'
import './app/base.css'
import AppRoot from './app/AppRoot.vue'
import { router } from './app/router'

createApp(AppRoot).use(router).use(VueQueryPlugin, { queryClient }).mount('#app')
