// Times qipai's C library for benches/bindings.rs. The first line of input is the folder of the
// inputs, and each later one is a job, to be answered with the seconds that a pass takes.

#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "qipai.h"

enum { MANY = 100000, FEW = 5000, COPIES = 250 };

#define OK(call) assert((call) == QIPAI_STATUS_OK)
#define EACH(count, call) for (size_t i = 0; i < (count); i++) OK(call)

static QipaiRules *riichi, *mcr;
static QipaiDeck *deck;
static uint8_t counts[MANY][34], poker[MANY][7];
static char texts[FEW][32];
static QipaiHand hands[FEW];
static QipaiWin wins[FEW];
static QipaiTurn turns[FEW];

static int8_t shanten[MANY];
static uint16_t strengths[MANY];
static QipaiStatus statuses[MANY];

static void load(void) {
  OK(qipai_rules_new("riichi", &riichi, NULL));
  OK(qipai_rules_new("mcr", &mcr, NULL));
  OK(qipai_deck_new(NULL, 0, &deck, NULL));
  assert(fread(counts, sizeof counts, 1, fopen("counts", "rb")));
  assert(fread(poker, sizeof poker, 1, fopen("poker", "rb")));
  FILE *text_file = fopen("texts", "r"), *win_file = fopen("wins", "r");
  FILE *turn_file = fopen("doudizhu", "rb");
  for (size_t i = 0; i < FEW; i++) {
    assert(fscanf(text_file, "%31s", texts[i]) == 1);
    OK(qipai_hand_parse(riichi, texts[i], &hands[i], NULL));
    turns[i].hand.count = fread(turns[i].hand.cards, 1, 17, turn_file);

    char hand[64];
    int n[8];
    assert(fscanf(win_file, "%63s", hand) == 1);
    for (int at = 0; at < 8; at++) assert(fscanf(win_file, "%d", &n[at]) == 1);
    OK(qipai_hand_parse(mcr, hand, &wins[i].hand, NULL));
    wins[i].tile = n[0];
    wins[i].situation = (QipaiSituation){.seat = n[1], .round = n[2], .flowers = n[3],
                                         .self_drawn = n[4], .last_copy = n[5], .kong = n[6],
                                         .last_wall = n[7]};
  }
}

typedef struct { bool is_poker; size_t start, count; int copies; } Share;

static void *batch(void *argument) {
  const Share *share = argument;
  size_t at = share->start, n = share->count;
  for (int copy = 0; copy < share->copies; copy++) {
    if (share->is_poker) {
      OK(qipai_poker_batch(deck, poker[at], 7 * n, strengths + at, statuses + at, n, NULL));
    } else {
      OK(qipai_counts_shanten_batch(riichi, counts[at], 34 * n, shanten + at, statuses + at, n, NULL));
    }
  }
  return NULL;
}

static void run_batch(const char *job) {
  bool is_poker = strstr(job, "poker");
  if (!strstr(job, "two threads")) {
    batch(&(Share){is_poker, 0, MANY, strstr(job, "one thread") ? COPIES : 1});
    return;
  }
  Share halves[] = {{is_poker, 0, MANY / 2, COPIES}, {is_poker, MANY / 2, MANY / 2, COPIES}};
  pthread_t helper;
  assert(pthread_create(&helper, NULL, batch, &halves[1]) == 0);
  batch(&halves[0]);
  pthread_join(helper, NULL);
}

static void run(const char *job) {
  static QipaiDiscards discards;
  static QipaiScore score;
  static QipaiPoker strength;
  static QipaiPlay plays[1024];
  size_t count;
  if (!strcmp(job, "shanten from counts")) {
    EACH(MANY, qipai_counts_shanten(riichi, counts[i], 34, shanten, NULL));
  } else if (!strcmp(job, "shanten from tiles")) {
    EACH(FEW, qipai_shanten(riichi, &hands[i], shanten, NULL));
  } else if (!strcmp(job, "shanten from text")) {
    QipaiHand hand;
    EACH(FEW, qipai_hand_parse(riichi, texts[i], &hand, NULL) ||
                  qipai_shanten(riichi, &hand, shanten, NULL));
  } else if (!strcmp(job, "discards")) {
    EACH(FEW, qipai_discards(riichi, &hands[i], NULL, 0, &discards, NULL));
  } else if (!strcmp(job, "score")) {
    EACH(FEW, qipai_score(mcr, &wins[i], &score, NULL));
  } else if (!strcmp(job, "poker strength")) {
    EACH(FEW, qipai_poker(deck, poker[i], 7, &strength, NULL));
  } else if (!strcmp(job, "Dou Dizhu leads")) {
    QipaiDoudizhuRules usual = {0};
    EACH(FEW, qipai_doudizhu_moves(deck, usual, &turns[i], plays, 1024, &count, NULL));
  } else {
    assert(strstr(job, "batch") == job);
    run_batch(job);
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(void) {
  char line[4096];
  for (bool first = true; scanf(" \"%4095[^\"]\"", line) == 1; first = false) {
    double start = now();
    if (first) {
      assert(chdir(line) == 0);
      load();
    } else {
      run(line);
    }
    printf("%.9f\n", now() - start);
    fflush(stdout);
  }
}
