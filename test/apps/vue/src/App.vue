<script setup>
import Button from './Button.vue';
import Card from './Card.vue';
import Footer from './Closing.vue';
import { links, plans, words } from './data';
</script>

<template>
  <main>
    <img src="/dish.svg" alt="Logo" />
    <nav>
      <a v-for="link in links" :key="link.href" :href="link.href">{{ link.label }}</a>
    </nav>
    <section class="hero">
      <h1>{{ words.title }}</h1>
      <p v-if="!plans.length">{{ words.choose }}</p>
      <p>
        {{ words.lead }} <strong>{{ words.boats }}</strong>
      </p>
      <p>{{ words.note }}</p>
      <p>{{ words.terms }}</p>
      <Button>{{ words.book }}</Button>
      <Button>{{ words.tour }}</Button>
    </section>
    <div class="plans">
      <Card v-for="plan in plans" :key="plan.name" :plan="plan">
        <p>{{ plan.price }}</p>
      </Card>
    </div>
    <Transition>
      <input :placeholder="words.email" />
    </Transition>
    <Footer />
  </main>
</template>
