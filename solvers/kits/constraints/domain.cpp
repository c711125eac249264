#include "solvers/kits/constraints/domain.h"

#include "solvers/kits/constraints/parts.h"

namespace searchlab::constraints {

std::shared_ptr<const Domain> make_domain(DomainInfo info,
                                          std::function<Model(std::string_view, const Options&)> model) {
  const auto setting = [model](const Options& options, std::string_view /*shared*/) {
    return make_setting(setting_parts(options, [=](std::string_view line) { return model(line, options); }));
  };
  const auto read = [setting, own = std::move(model)](TextInput& input, const Options& options,
                                                      const InstanceSink& sink) {
    const std::shared_ptr<const Setting> shared = setting(options, "");
    while (const auto text = input.next_entry()) {
      located(input.place(input.line_number()), [&] { own(*text, options); });
      sink({shared, *text});
    }
  };
  return constraint_domain({.info = std::move(info), .setting = setting, .read = read});
}

}  // namespace searchlab::constraints
