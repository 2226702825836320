/// The module itself: errors, options, the catalogue, files and the nimber field.
#include "core/output_file.hpp"
#include "nimber/catalogue.hpp"
#include "nimber/types/errors.hpp"
#include "nimber/types/nimber.hpp"
#include "python/bindings.hpp"

namespace nimber::python {

namespace py = pybind11;

namespace {

/// Signal handlers run only on Python's main thread, where this leaves their exception pending.
bool is_python_interrupted() {
  if (PyGILState_GetThisThreadState() == nullptr) return false;
  const py::gil_scoped_acquire gil;
  return PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0;
}

void warn_in_python(std::string_view remark) {
  const py::gil_scoped_acquire gil;
  if (PyErr_WarnEx(PyExc_RuntimeWarning, std::string(remark).c_str(), 1) != 0) throw py::error_already_set();
}

void bind_errors(py::module_& module) {
  py::register_exception<InputError>(module, "InputError", PyExc_ValueError);
  py::register_exception<LimitError>(module, "LimitError", PyExc_RuntimeError);
  py::register_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const Interrupted&) {
      if (PyErr_Occurred() == nullptr) PyErr_SetNone(PyExc_KeyboardInterrupt);
    }
  });
}

void bind_field(py::module_& module) {
  module.def("nim_product",
             [](const Integer& a, const Integer& b) { return (Nimber(a) * Nimber(b)).value(); });
  module.def("nim_sqrt", [](const Integer& a) { return sqrt(Nimber(a)).value(); });
  module.def(
      "nim_power",
      [](const Integer& a, const Integer& exponent) { return power(Nimber(a), exponent).value(); },
      py::call_guard<py::gil_scoped_release>());
}

std::map<std::string, std::string> catalogue_by_name() {
  std::map<std::string, std::string> descriptions;
  for (const CatalogueEntry& entry : catalogue()) descriptions[entry.name] = entry.description;
  return descriptions;
}

void replace_file(std::string path, std::string_view bytes) {
  OutputFile file(std::move(path));
  file.write(bytes);
  file.commit();
}

}  // namespace

Options to_options(const py::dict& settings) {
  return {.misere = settings["misere"].cast<bool>(),
          .guess = settings["guess"].cast<bool>(),
          .threads = settings["threads"].cast<std::optional<unsigned>>().value_or(0),
          .seconds = settings["time"].cast<std::optional<double>>(),
          .memory = settings["memory"].cast<std::optional<std::uint64_t>>(),
          .should_stop = is_python_interrupted,
          .on_notice = warn_in_python};
}

PYBIND11_MODULE(_core, module) {
  module.attr("version") = NIMBER_VERSION;
  module.def("catalogue", catalogue_by_name).def("replace_file", replace_file);
  bind_errors(module);
  bind_field(module);
  bind_game(module);
  bind_survey(module);
}

}  // namespace nimber::python
