package linli.user.merchant;

import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import java.util.List;
import linli.common.api.ApiDetails;
import linli.common.api.Caller;
import linli.common.api.Page;
import linli.common.api.Reasons;
import linli.common.api.Reply;
import linli.common.api.Role;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ApplicationController {

    record ApplicationDecision(@Nullable String reason) {}

    private final Applications applications;

    ApplicationController(Applications applications) {
        this.applications = applications;
    }

    @PostMapping("/merchant/applications")
    @Operation(
            operationId = "applyAsMerchant",
            tags = "Accounts",
            summary = "Apply to become a merchant",
            description = "`licenceImage` is the caller's own upload. From now on only they and admins can fetch it.")
    @ApiDetails(refusals = "ALREADY_MERCHANT, APPLICATION_PENDING")
    Reply<Long> submit(Caller caller, @Valid @RequestBody ApplicationForm form) {
        return Reply.of(applications.submit(caller, form));
    }

    @GetMapping("/merchant/applications/of/me")
    @Operation(
            operationId = "listMyApplications",
            tags = "Accounts",
            summary = "The caller's applications, newest first")
    @ApiDetails(page = "current, size, before")
    Reply<List<ApplicationView>> mine(Caller caller, Page page) {
        return Reply.of(applications.ofUser(caller.id(), page));
    }

    @GetMapping("/merchant/applications")
    @Operation(operationId = "listApplications", tags = "Admins", summary = "Applications, newest first")
    @ApiDetails(refusals = "FORBIDDEN", page = "current, size, before")
    Reply<List<ApplicationView>> list(Caller caller, @RequestParam @Nullable ApplicationStatus status, Page page) {
        caller.mustBe(Role.ADMIN);
        return Reply.of(applications.list(status, page));
    }

    @PostMapping("/merchant/applications/{id}/approve")
    @Operation(operationId = "approveApplication", tags = "Admins", summary = "Make an applicant a merchant")
    @ApiDetails(refusals = "FORBIDDEN, APPLICATION_NOT_FOUND, APPLICATION_DECIDED")
    Reply<Void> approve(
            Caller caller,
            @PathVariable long id,
            @RequestBody(required = false) @Nullable ApplicationDecision decision) {
        caller.mustBe(Role.ADMIN);
        applications.approve(caller, id, Reasons.optional(reasonIn(decision)));
        return Reply.done();
    }

    @PostMapping("/merchant/applications/{id}/reject")
    @Operation(
            operationId = "rejectApplication",
            tags = "Admins",
            summary = "Reject an application",
            description = "The applicant is shown the reason, and may apply again.")
    @ApiDetails(
            refusals = "FORBIDDEN, APPLICATION_NOT_FOUND, APPLICATION_DECIDED",
            body = "ApplicationRejection",
            requires = "reason")
    Reply<Void> reject(
            Caller caller,
            @PathVariable long id,
            @RequestBody(required = false) @Nullable ApplicationDecision decision) {
        caller.mustBe(Role.ADMIN);
        applications.reject(caller, id, Reasons.required(reasonIn(decision)));
        return Reply.done();
    }

    private static @Nullable String reasonIn(@Nullable ApplicationDecision decision) {
        return decision == null ? null : decision.reason();
    }
}
