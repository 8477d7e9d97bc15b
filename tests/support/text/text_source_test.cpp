#include "support/text/text_source.h"

#include <string>
#include <vector>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "support/text/csv_reader.h"
#include "support/text/csv_writer.h"
#include "support/text/line_reader.h"
#include "support/text/text_decoder.h"
#include "tests/helpers/errors.h"
#include "tests/helpers/files.h"

namespace tilesearch::support {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using tests::message_of;

std::string decoded_in_pieces(std::string_view bytes, size_t piece) {
  TextDecoder decoder(bytes);
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += piece) {
    EXPECT_TRUE(decoder.decode(bytes.substr(at, piece), text));
  }
  EXPECT_TRUE(decoder.decode({}, text));
  return text;
}

template <class Unit>
std::string as_bytes(std::basic_string_view<Unit> text, bool big_endian) {
  std::string bytes;
  for (const Unit unit : text) {
    for (size_t at = 0; at < sizeof(Unit); ++at) {
      bytes += static_cast<char>(unit >> 8 * (big_endian ? sizeof(Unit) - 1 - at : at));
    }
  }
  return bytes;
}

TEST(TextDecoder, ReadsEveryEncodingAlikeHoweverItIsCut) {
  constexpr std::u16string_view kNarrow = u"\ufeff1\u00a02\r\né€😀\r3\n";
  constexpr std::u32string_view kWide = U"\ufeff1\u00a02\r\né€😀\r3\n";
  std::vector<std::string> files{"\ufeff1\u00a02\r\né€😀\r3\n", "1\u00a02\r\né€😀\r3\n"};
  for (const bool big_endian : {false, true}) {
    files.push_back(as_bytes(kNarrow, big_endian));
    files.push_back(as_bytes(kWide, big_endian));
  }
  for (const std::string& bytes : files) {
    for (size_t piece = 1; piece <= bytes.size(); ++piece) {
      EXPECT_EQ(decoded_in_pieces(bytes, piece), "1 2\né€😀\n3\n");
    }
  }
}

TEST(TextDecoder, ReadsWhatIsNotUtf8AsWindows1252) {
  EXPECT_EQ(decoded_in_pieces("caf\xe9!\xa0\x80 \xe9", 1), "café! € é");
}

TEST(TextDecoder, ReadsOneWordRightlyInAFileOfAnyLength) {
  const std::vector<std::pair<std::string, std::string>> words{
      {"é", "\xe9"},        {"Müller", "M\xfcller"}, {"größe", "gr\xf6\xdf\x65"},
      {"n°1", "n\xb0\x31"}, {"€5", "\x80\x35"},      {"“so”", "\x93so\x94"},
      {"é…", "\xe9\x85"},   {"1×2", "1\xd7\x32"},    {"Œuf", "\x8cuf"}};
  for (const auto& [utf8, windows] : words) {
    for (const std::string& before : {""s, "id,board\n"s, std::string(70'000, '1') + '\n'}) {
      for (const std::string& after : {"\n"s, ",1 2 3 0\n"s, std::string(300, '1')}) {
        const auto file_with = [&](const std::string& word) {
          return std::string(before).append(word).append(after);
        };
        EXPECT_EQ(decoded_in_pieces(file_with(utf8), 4096), file_with(utf8));
        EXPECT_EQ(decoded_in_pieces(file_with(windows), 4096), file_with(utf8));
      }
    }
  }
}

TEST(TextDecoder, ReadsLongLinesAndJoinedFiles) {
  std::string euros;
  for (int count = 0; count < 500; ++count) euros += "€";
  EXPECT_EQ(decoded_in_pieces(euros, 7), euros);
  EXPECT_EQ(decoded_in_pieces("é\n\ufeffé\x1a", 1), "é\né");
  EXPECT_EQ(decoded_in_pieces("0", 1), "0");
}

TEST(TextDecoder, MarksACharacterThatIsInvalid) {
  EXPECT_EQ(decoded_in_pieces("1\x81 2", 1), "1\ufffd 2");
  TextDecoder wide("\xff\xfe\n\0"s);
  std::string text;
  EXPECT_TRUE(wide.decode("\xff\xfe\n\0\0\xd8 \0\n"s, text) && wide.decode({}, text));
  EXPECT_EQ(text, "\n\ufffd \ufffd");
}

TEST(TextSource, NamesTheFirstLineThatLeavesTheEncodingOfTheStart) {
  const tests::TempFolder folder;
  std::vector<std::string> notices;
  LineReader lines(folder.write("late", std::string(300'000, '\n') + "caf\xe9\n\xe9\n"),
                   {.on_notice = [&](const std::string& notice) { notices.push_back(notice); }});
  std::string text;
  while (const auto line = lines.next()) text += *line;
  EXPECT_EQ(text, "caf\ufffd\ufffd");
  EXPECT_THAT(notices, ElementsAre(HasSubstr("late:300001: bytes that are not utf-8")));
}

TEST(TextSource, RefusesWhatIsNoTextFile) {
  const tests::TempFolder folder;
  const auto refusal = [](const std::string& path) {
    return message_of<InputError>([&] { const TextSource source(path, {}); });
  };
  EXPECT_THAT(refusal(folder / "absent"), HasSubstr("No such file"));
  EXPECT_THAT(refusal(folder.path()), HasSubstr("is a folder"));
  EXPECT_THAT(refusal(folder.write("zero", "1 2\n3 \0"s)), HasSubstr("zero:2: this is binary"));
  EXPECT_THAT(refusal(folder.write("wide", "1\0\n\0"s)), HasSubstr("byte-order mark"));
  EXPECT_THAT(refusal(folder.write("packed", "\x1f\x8b\x08")), HasSubstr("zcat"));
  EXPECT_THAT(refusal(folder.write("sheet", "PK\3\4")), HasSubstr("as CSV"));
}

// The encoding is told first, since versions of libmagic differ on a start that holds such bytes.
TEST(TextDecoder, PassesOnNoCodeBeyondUnicode) {
  for (const std::string_view beyond_unicode : {"\xf4\x90\x80\x80", "\xf9\xb9\xb9\xb9\xb9"}) {
    TextDecoder decoder("1 2\n");
    std::string text;
    EXPECT_TRUE(!decoder.decode(beyond_unicode, text) || decoder.has_replaced());
    EXPECT_EQ(text.find(beyond_unicode.front()), std::string::npos);
  }
}

TEST(LineReader, JoinsLinesAcrossPiecesAndCountsThem) {
  const tests::TempFolder folder;
  const std::string long_line(200'000, 'a');
  LineReader lines(folder.write("text", "one\r\n\r\n" + long_line + "\rlast"), {});
  EXPECT_EQ(lines.next(), "one");
  EXPECT_EQ(lines.next(), "");
  EXPECT_EQ(lines.next(), long_line);
  EXPECT_EQ(lines.next(), "last");
  EXPECT_EQ(lines.line_number(), 4);
  EXPECT_EQ(lines.next(), std::nullopt);
}

TEST(LineReader, RefusesALinePastTheLimit) {
  LineReader lines(TextSource::of_text("long", "\n" + std::string(kMostLineBytes + 1, '1')));
  lines.next();
  EXPECT_THAT(message_of<InputError>([&] { lines.next(); }),
              HasSubstr("long:2: the line is longer than the limit of 32 MiB"));
}

TEST(LineReader, TakesWhatAPipeHasAndCanBeCancelledWhileItWaits) {
  const tests::TempFolder folder;
  ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
  int polls = 0;
  LineReader lines(folder / "pipe", {.is_cancelled = [&] { return ++polls > 2; }});
  const File writer(folder / "pipe", O_WRONLY);
  writer.write("first\r");
  EXPECT_EQ(lines.next(), "first");
  EXPECT_THROW(lines.next(), Cancelled);
}

TEST(CsvReader, ReadsBackWhatTheWriterWrote) {
  const std::vector<std::string> cells{"plain", "",      "a,b", "say \"so\"", "two\nlines",
                                       "=1+1",  "-1, 2", "'it", "''",         "@"};
  StringSink sink;
  CsvWriter writer(sink);
  for (const std::string& cell : cells) writer.text(cell);
  writer.end_row();
  TextSource source = TextSource::of_text("rows", sink.text + "\n\n'own, \"b\",");
  CsvReader reader(source);
  EXPECT_EQ(reader.read_row(), cells);
  EXPECT_THAT(reader.read_row().value(), ElementsAre("'own", "b", ""));
  EXPECT_EQ(reader.origin(), "rows:5");
  EXPECT_EQ(reader.read_row(), std::nullopt);
}

TEST(CsvReader, NamesAQuoteThatNeverCloses) {
  TextSource source = TextSource::of_text("rows", "a\nb,\"c\nd\n");
  CsvReader reader(source);
  reader.read_row();
  EXPECT_THAT(message_of<InputError>([&] { reader.read_row(); }), HasSubstr("rows:2: a quote"));
}

TEST(CsvHeader, FindsItsSeparator) {
  const auto has_board = [](const CsvHeader& names) { return names.find("board").has_value(); };
  const std::optional<CsvHeader> header = CsvHeader::such_that("\"ID\"; Board ;a,b", has_board);
  ASSERT_TRUE(header);
  EXPECT_EQ(header->separator, ';');
  EXPECT_THAT(header->names, ElementsAre("id", "board", "a,b"));
  EXPECT_FALSE(CsvHeader::such_that("my board, and yours", has_board));
}

}  // namespace
}  // namespace tilesearch::support
