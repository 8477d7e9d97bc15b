// The files of a run folder, and the messages between the ranks that fill it.
#include <algorithm>
#include <array>
#include <utility>

#include "experiments/cluster/dispatcher.h"
#include "experiments/cluster/sharing/lending.h"
#include "experiments/report/page.h"
#include "experiments/report/plots/charts.h"
#include "experiments/report/tables/summary.h"
#include "experiments/reproducing/reproduce.h"
#include "experiments/run.h"
#include "experiments/running/run_record.h"
#include "support/storage/checksum.h"
#include "tests/fuzz/targets.h"
#include "tests/fuzz/toolkit.h"
#include "tests/helpers/files.h"
#include "tests/helpers/run_folders.h"

namespace tilesearch::fuzz {
namespace {

using namespace experiments;

constexpr std::string_view kSmallSpec =
    "repeats = 2\n"
    "[[sliding]]\nboard = '1 2/0 3'\nheuristic = 'manhattan'\npruning_depth = [2, 4]\nexpect = 1\n"
    "[[wang]]\ntiles = 'kari'\nsize = '1x1'\nstrategy = 'fixed'\nrepeats = 1\n";
constexpr std::array kRunFiles{kManifestFile, kResultsFile, kIterationsFile, kTimingsFile};

/// One small run, as it starts and as it ends.
struct SampleRun {
  SampleRun() {
    tests::write_file(spec, kSmallSpec);
    run({spec, finished, environment}, {});
    plan = load_plan({spec, "", environment}, observer);
    const RunFolder opened(started, *plan, 1, observer);
    // Checksums would stop every changed input before the parsers see it.
    for (const auto& folder : {started, finished}) tests::strip_checksums(folder);
  }

  /// A folder to spoil.
  static std::filesystem::path copy_of(const std::filesystem::path& folder) {
    std::filesystem::path copy = empty_folder("run");
    std::filesystem::copy(folder, copy, std::filesystem::copy_options::recursive);
    return copy;
  }

  std::filesystem::path home = empty_folder("sample-run");
  std::filesystem::path spec = home / "small.toml";
  std::filesystem::path started = home / "started";
  std::filesystem::path finished = home / "finished";
  sliding::Environment environment{kResources, home / "tables"};
  Observer observer;
  std::unique_ptr<Plan> plan;
};

const SampleRun& sample_run() {
  static const SampleRun sample;
  return sample;
}

/// The input is one of the run's files.
std::filesystem::path spoil_finished_run(std::string_view input) {
  std::filesystem::path folder = SampleRun::copy_of(sample_run().finished);
  const std::string_view name = kRunFiles[take_choice(input, kRunFiles.size())];
  tests::write_file(folder / name, input);
  return folder;
}

std::vector<std::string> finished_run_seeds() {
  std::vector<std::string> seeds;
  seeds.reserve(kRunFiles.size());
  for (const std::string_view name : kRunFiles) {
    seeds.push_back(with_choice(seeds.size(), tests::read_file(sample_run().finished / name)));
  }
  return seeds;
}

/// All that a report does, short of starting gnuplot.
bool read_for_report(std::string_view input) {
  Study study = read_study({spoil_finished_run(input)}, {});
  sum_up(study, {});
  summary_csv(study);
  for (const std::string_view kind : kKindNames) {
    const Contenders contenders = study.of_kind(kind);
    if (contenders.empty()) continue;
    const std::string html = summary_html(contenders) + tiling_gallery(contenders);
    require(html.find("<script") == std::string::npos, "a label stays text");
    summary_latex(contenders);
    for (const Plot& plot : all_plots(contenders, study.scores, {})) plot_csv(plot);
  }
  return true;
}

bool read_to_reproduce(std::string_view input) {
  const Reproduction counts = reproduce({spoil_finished_run(input), sample_run().environment},
                                        [](const std::string&) {}, {});
  return counts.different + counts.faults == 0;
}

std::string first_item() {
  return FinishedItem{.head = {.check = Check::ok, .lap = {0.5, 0.25}},
                      .results = support::Spool("sliding,a\n"),
                      .iterations = "a\n"}
      .save()
      .text();
}

/// The input is a manifest, then the records of the journal.
bool read_to_resume(std::string_view input) {
  const SampleRun& sample = sample_run();
  const std::filesystem::path folder = SampleRun::copy_of(sample.started);
  const std::vector<std::string_view> parts = split_parts(input);
  if (!parts[0].empty()) tests::write_file(folder / kManifestFile, parts[0]);
  write_records(folder / kWorkFolder / "journal", {parts.begin() + 1, parts.end()});
  run({sample.spec, folder, sample.environment}, {});
  require(surely("its manifest opens", [&] { return Manifest::read(folder).value(); }).finished,
          "a run finishes");
  return true;
}

std::vector<std::string> resume_seeds() {
  return {tests::read_file(sample_run().started / kManifestFile), join_parts({"", first_item()})};
}

/// Brings the leader one packet from the second rank.
class OnePacketWire : public Wire {
 public:
  explicit OnePacketWire(std::string_view bytes) : packet_(Packet{1, std::string(bytes)}) {}
  int rank() const override { return kLeader; }
  int ranks() const override { return 2; }
  void send(int to, std::string /*bytes*/) override { require(to == 1, "answers go to a rank"); }
  std::optional<Packet> receive() override { return std::exchange(packet_, std::nullopt); }
  bool try_close() override { return true; }

 private:
  std::optional<Packet> packet_;
};

class FewItemsLender : public support::ItemLender {
 public:
  std::vector<Loan> lend(uint64_t most) override {
    std::vector<Loan> loans;
    while (lent_ < 3 && loans.size() < most) loans.push_back({++lent_, "item"});
    return loans;
  }
  void take_back(uint64_t /*ticket*/, support::ItemResult /*result*/) override {}
  std::vector<uint64_t> recall() override { return {lent_}; }

 private:
  uint64_t lent_ = 0;
};

bool read_packet(std::string_view input) {
  const SampleRun& sample = sample_run();
  RunFolder folder(SampleRun::copy_of(sample.started), *sample.plan, 2, sample.observer);
  Mailbox mailbox(std::make_unique<OnePacketWire>(
      std::string(input) + support::ByteWriter().number(support::checksum(input)).bytes()));
  Dispatcher dispatcher(*sample.plan, folder, mailbox);
  Lending lending(mailbox);
  FewItemsLender lender;
  lending.open({}, lender);
  const auto handle = [&](const Message& message) {
    if (message.topic == Topic::help) Offer::load(message.body, 4, 100);
    lending.handle(message);
    dispatcher.handle(message);
    lending.hand_out();
  };
  mailbox.exchange(handle);
  mailbox.exchange(handle);
  dispatcher.conclude();
  return true;
}

std::vector<std::string> packet_seeds() {
  const auto message = [](Topic topic, std::string_view body) {
    return support::ByteWriter().number(static_cast<uint64_t>(topic)).text(body).bytes();
  };
  const auto number = [](uint64_t value) { return support::ByteWriter().number(value).bytes(); };
  support::ByteWriter result;
  save_item_result({{9, 4, 1}, {"UL"}, {"rest"}}, result.number(0).number(1));
  const std::string offer = Offer{.search = 1, .owner = 1, .state = "state"}.bytes();
  return {message(Topic::request, number(5)) +
              message(Topic::finished,
                      support::ByteWriter().text(first_item()).text(first_item()).bytes()),
          message(Topic::offer, offer) + message(Topic::idle, number(7)) +
              message(Topic::withdraw, number(1)),
          message(Topic::want, number(0) + number(2)) + message(Topic::result, result.bytes()),
          message(Topic::failure, describe_failure(std::make_exception_ptr(Cancelled())))};
}

}  // namespace

Target run_folder_target() {
  return {"runs",
          {{read_for_report, finished_run_seeds},
           {read_to_reproduce, finished_run_seeds},
           {read_to_resume, resume_seeds},
           {read_packet, packet_seeds}}};
}

}  // namespace tilesearch::fuzz
