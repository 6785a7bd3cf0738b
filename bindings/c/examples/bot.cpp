// Owns handles with unique_ptr, turns statuses into exceptions, and weighs a hand's waits.

#include <array>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <vector>

#include "qipai.h"

// Calls any function of the library, adding the error argument.
template <typename Function, typename... Arguments>
void call(Function function, Arguments... arguments) {
  QipaiError error;
  if (function(arguments..., &error) != QIPAI_STATUS_OK) {
    throw std::runtime_error(error.message);
  }
}

class Rules {
 public:
  explicit Rules(const char *preset_or_json) {
    QipaiRules *rules;
    call(qipai_rules_new, preset_or_json, &rules);
    rules_.reset(rules);
  }

  QipaiHand parse(const char *notation) const {
    QipaiHand hand;
    call(qipai_hand_parse, rules_.get(), notation, &hand);
    return hand;
  }

  int shanten(const std::array<uint8_t, QIPAI_KINDS> &counts) const {
    int8_t shanten;
    call(qipai_counts_shanten, rules_.get(), counts.data(), counts.size(), &shanten);
    return shanten;
  }

  std::vector<QipaiWaitValue> waits(const QipaiHand &hand, QipaiSituation situation = {}) const {
    std::vector<QipaiWaitValue> waits(QIPAI_KINDS);
    size_t count;
    call(qipai_wait_values, rules_.get(), &hand, &situation, waits.data(), waits.size(), &count);
    waits.resize(count);
    return waits;
  }

 private:
  std::unique_ptr<QipaiRules, decltype(&qipai_rules_free)> rules_{nullptr, qipai_rules_free};
};

int main() {
  const Rules rules(R"({"extends": "mcr", "minimumFan": 16})");
  std::cout << "shanten " << rules.shanten({3, 1, 1, 1, 1, 1, 1, 1, 3}) << '\n';

  for (const auto &wait : rules.waits(rules.parse("23456789m 234p 55s"))) {
    std::cout << "tile " << wait.tile << " scores " << wait.on_discard.total
              << (wait.on_discard.meets_minimum ? "\n" : ", too little to win\n");
  }

  try {
    rules.parse("11111m");
  } catch (const std::runtime_error &error) {
    std::cout << error.what() << '\n';
  }
}
