<script setup>
import Button from './Button.vue';

const days = [
  { name: 'Friday', isOpen: true },
  { name: 'Sunday', isOpen: false },
  { name: 'Monday', isOpen: true },
];
const t = (key) => key.toUpperCase();
const markup = '<b>Since 1950</b>';
</script>

<template>
  <footer>
    <Button>{{ t('call') }}</Button>
    <button>{{ t('write') }}</button>
    <template v-for="day in days" :key="day.name">
      <div v-if="day.isOpen">{{ day.name }}</div>
      <div v-else>{{ t(day.name) }}</div>
    </template>
    <component :is="'h4'">{{ t('visit') }}</component>
    <section v-html="markup"></section>
  </footer>
</template>
