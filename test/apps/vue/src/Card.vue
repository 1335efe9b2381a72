<script setup>
import { words } from './data';

defineProps(['plan']);
</script>

<template>
  <article>
    <img :src="plan.picture" :alt="`${plan.name} dish`" />
    <h3>{{ plan.name }}</h3>
    <div v-if="plan.popular">{{ words.popular }}</div>
    <slot />
  </article>
</template>
