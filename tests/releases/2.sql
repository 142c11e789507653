SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);
CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);
CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);
CREATE FUNCTION public.kingpost_keep_audit() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    has_rows boolean := true;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        EXECUTE 'SELECT EXISTS (SELECT FROM ' || TG_RELID::regclass || ')' INTO has_rows;
    END IF;
    IF has_rows THEN
        RAISE 'the audit log is append-only' USING ERRCODE = 'integrity_constraint_violation';
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.kingpost_name_words(name text) RETURNS tsvector
    LANGUAGE plpgsql IMMUTABLE STRICT COST 500
    AS $$
BEGIN
    name := regexp_replace(normalize(left(name, 250), NFD), '[\u0300-\u036f]', '', 'g');
    name := translate(name, 'ŁłАБВГҐДЕЄЖЗИІКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ’ʼ', 'llабвгґдеєжзиіклмнопрстуфхцчшщъыьэюя  ');
    RETURN array_to_tsvector(array_remove(regexp_split_to_array(lower(name), '[\u0001-/:-@\[-`{-\u00a0]+'), ''));
END $$;
CREATE FUNCTION public.kingpost_now() RETURNS timestamp with time zone
    LANGUAGE sql
    AS $$SELECT clock_timestamp()$$;
CREATE FUNCTION public.kingpost_search_keys(readers uuid[], words text) RETURNS integer[]
    LANGUAGE sql IMMUTABLE STRICT COST 100000 PARALLEL SAFE
    AS $$
    SELECT ARRAY(SELECT uuid_hash(reader) | (1 << 31) FROM unnest(readers) reader) || ARRAY(
        SELECT hashtext(substr(word, generate_series(1, length(word) - 2), 3) COLLATE "C") & 65535
        FROM unnest(string_to_array(words, ' ')) word
    )
$$;
CREATE FUNCTION public.kingpost_timeline() RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN left(pg_walfile_name(pg_current_wal_lsn()), 8);
EXCEPTION WHEN feature_not_supported OR object_not_in_prerequisite_state OR undefined_function THEN
    IF pg_is_in_recovery() THEN
        RAISE;
    END IF;
    RETURN '';
END $$;
CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;
    RETURN job_ids;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;
    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;
    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;
    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;
    RETURN _job_id;
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    queueing_lock text,
    priority integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);
CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;
 RETURN found_jobs;
END;
$$;
CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;
CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;
CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;
CREATE TABLE public.auth_group (
    id integer NOT NULL,
    name character varying(150) NOT NULL
);
ALTER TABLE public.auth_group ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_group_permissions (
    id bigint NOT NULL,
    group_id integer NOT NULL,
    permission_id integer NOT NULL
);
ALTER TABLE public.auth_group_permissions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_permissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_permission (
    id integer NOT NULL,
    name character varying(255) NOT NULL,
    content_type_id integer NOT NULL,
    codename character varying(100) NOT NULL
);
ALTER TABLE public.auth_permission ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_permission_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_user (
    id integer NOT NULL,
    password character varying(128) NOT NULL,
    last_login timestamp with time zone,
    is_superuser boolean NOT NULL,
    username character varying(150) NOT NULL,
    first_name character varying(150) NOT NULL,
    last_name character varying(150) NOT NULL,
    email character varying(254) NOT NULL,
    is_staff boolean NOT NULL,
    is_active boolean NOT NULL,
    date_joined timestamp with time zone NOT NULL
);
CREATE TABLE public.auth_user_groups (
    id bigint NOT NULL,
    user_id integer NOT NULL,
    group_id integer NOT NULL
);
ALTER TABLE public.auth_user_groups ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_user_groups_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE public.auth_user ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_user_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_user_user_permissions (
    id bigint NOT NULL,
    user_id integer NOT NULL,
    permission_id integer NOT NULL
);
ALTER TABLE public.auth_user_user_permissions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_user_user_permissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_admin_log (
    id integer NOT NULL,
    action_time timestamp with time zone NOT NULL,
    object_id text,
    object_repr character varying(200) NOT NULL,
    action_flag smallint NOT NULL,
    change_message text NOT NULL,
    content_type_id integer,
    user_id integer NOT NULL,
    CONSTRAINT django_admin_log_action_flag_check CHECK ((action_flag >= 0))
);
ALTER TABLE public.django_admin_log ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_admin_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_content_type (
    id integer NOT NULL,
    app_label character varying(100) NOT NULL,
    model character varying(100) NOT NULL
);
ALTER TABLE public.django_content_type ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_content_type_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_migrations (
    id bigint NOT NULL,
    app character varying(255) NOT NULL,
    name character varying(255) NOT NULL,
    applied timestamp with time zone NOT NULL
);
ALTER TABLE public.django_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_session (
    session_key character varying(40) NOT NULL,
    session_data text NOT NULL,
    expire_date timestamp with time zone NOT NULL
);
CREATE TABLE public.games_analysis (
    game_id uuid NOT NULL,
    turn_id bigint NOT NULL,
    status text NOT NULL,
    due_at timestamp with time zone NOT NULL,
    attempts smallint NOT NULL,
    engine text NOT NULL,
    positions jsonb NOT NULL,
    error text NOT NULL,
    asked_by_id uuid,
    first_ply integer DEFAULT 0 NOT NULL,
    progress double precision DEFAULT 0.0 NOT NULL
);
CREATE TABLE public.games_auditentry (
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    action text NOT NULL,
    reason text NOT NULL,
    game_id uuid,
    player_id uuid,
    details jsonb NOT NULL,
    staff_id integer,
    organiser_id uuid,
    tournament_id uuid,
    CONSTRAINT audit_entry_has_a_reason CHECK (((NOT (reason = ''::text)) OR ((action = ANY (ARRAY['withdraw'::text, 'cancel_tournament'::text])) AND (staff_id IS NULL)))),
    CONSTRAINT audit_entry_has_an_author CHECK (((staff_id IS NOT NULL) OR (organiser_id IS NOT NULL)))
);
ALTER TABLE public.games_auditentry ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.games_auditentry_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.games_block (
    player_id uuid NOT NULL,
    blocked_id uuid NOT NULL,
    CONSTRAINT nobody_blocks_themselves CHECK ((NOT (player_id = blocked_id)))
);
CREATE TABLE public.games_broadcast (
    id bigint NOT NULL,
    subject_id uuid NOT NULL,
    due_at timestamp with time zone NOT NULL
);
ALTER TABLE public.games_broadcast ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.games_broadcast_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.games_calendar (
    player_id uuid NOT NULL,
    digest bytea NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.games_channel (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    token_id uuid,
    kind text NOT NULL,
    address text NOT NULL,
    options jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    confirmed_at timestamp with time zone,
    unsubscribed_at timestamp with time zone,
    last_sent_at timestamp with time zone,
    failing_since timestamp with time zone,
    last_error text NOT NULL,
    CONSTRAINT channel_has_a_device_if_push CHECK ((((kind = ANY (ARRAY['webpush'::text, 'fcm'::text, 'apns'::text])) AND (token_id IS NOT NULL)) OR ((kind = ANY (ARRAY['email'::text, 'webhook'::text])) AND (token_id IS NULL))))
);
CREATE TABLE public.games_club (
    id uuid NOT NULL,
    version integer NOT NULL,
    name text NOT NULL,
    listed boolean NOT NULL,
    invite_code text,
    last_number integer NOT NULL,
    member_count integer NOT NULL,
    namesakes jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    rated_variants jsonb NOT NULL,
    tournaments_stale_from uuid
);
CREATE TABLE public.games_clubcheck (
    id bigint NOT NULL,
    club_id uuid NOT NULL
);
ALTER TABLE public.games_clubcheck ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.games_clubcheck_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.games_code (
    id bigint NOT NULL,
    player_id uuid NOT NULL,
    kind text NOT NULL,
    digest bytea NOT NULL,
    token_id uuid,
    channel_id uuid,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    used_at timestamp with time zone,
    CONSTRAINT only_a_recovery_code_lasts CHECK ((((expires_at IS NULL) AND (kind = 'recovery'::text)) OR ((NOT (kind = 'recovery'::text)) AND (expires_at IS NOT NULL))))
);
ALTER TABLE public.games_code ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.games_code_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.games_dailyfigures (
    day date NOT NULL,
    games integer NOT NULL,
    moves integer NOT NULL,
    endings jsonb NOT NULL,
    recount_at timestamp with time zone NOT NULL
);
CREATE TABLE public.games_delivery (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    channel_id uuid,
    channel_kind text NOT NULL,
    receiver text NOT NULL,
    game_id uuid,
    kind text NOT NULL,
    version bigint NOT NULL,
    details jsonb NOT NULL,
    status text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    leased_until timestamp with time zone,
    attempts smallint NOT NULL,
    finished_at timestamp with time zone,
    last_error text NOT NULL,
    CONSTRAINT delivery_finished_unless_pending CHECK ((((finished_at IS NULL) AND (status = 'pending'::text)) OR ((NOT (status = 'pending'::text)) AND (finished_at IS NOT NULL)))),
    CONSTRAINT games_delivery_attempts_check CHECK ((attempts >= 0))
);
CREATE TABLE public.games_entrant (
    id bigint NOT NULL,
    team smallint,
    entered_at timestamp with time zone NOT NULL,
    sits_out boolean NOT NULL,
    withdrawn_in smallint,
    annulled boolean NOT NULL,
    untold jsonb,
    player_id uuid NOT NULL,
    tournament_id uuid NOT NULL
);
ALTER TABLE public.games_entrant ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.games_entrant_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.games_event (
    id bigint NOT NULL,
    game_id uuid NOT NULL,
    kind text NOT NULL,
    ply integer NOT NULL,
    by text,
    at timestamp with time zone NOT NULL,
    details jsonb NOT NULL
);
ALTER TABLE public.games_event ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.games_event_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.games_feed (
    player_id uuid NOT NULL,
    counter bigint NOT NULL,
    me_stamp bigint NOT NULL,
    horizon bigint NOT NULL
)
WITH (fillfactor='80');
CREATE TABLE public.games_feedentry (
    player_id uuid NOT NULL,
    subject_id uuid NOT NULL,
    type text NOT NULL,
    stamp bigint NOT NULL,
    removed_at timestamp with time zone
);
CREATE TABLE public.games_game (
    id uuid NOT NULL,
    version integer NOT NULL,
    history_version integer NOT NULL,
    variant text NOT NULL,
    draw_rules text NOT NULL,
    rules_revision smallint NOT NULL,
    visibility text NOT NULL,
    status text NOT NULL,
    winner text,
    termination text,
    abort_reason text,
    ruling jsonb,
    restarts jsonb NOT NULL,
    white_id uuid,
    black_id uuid,
    white_name text,
    black_name text,
    created_by text,
    challenged_id uuid,
    challenged_name text,
    invite_code text,
    expires_at timestamp with time zone,
    rematch_id uuid,
    initial_fen text NOT NULL,
    fen text NOT NULL,
    ply integer NOT NULL,
    first_ply integer NOT NULL,
    turn text NOT NULL,
    turn_id bigint NOT NULL,
    draw_offered_by text,
    takeback_offered_by text,
    time_control jsonb NOT NULL,
    on_timeout text NOT NULL,
    allow_vacation boolean NOT NULL,
    turn_started_at timestamp with time zone,
    deadline timestamp with time zone,
    white_time interval,
    black_time interval,
    white_away_until timestamp with time zone,
    black_away_until timestamp with time zone,
    reminded boolean NOT NULL,
    outage_seen bigint NOT NULL,
    due_at timestamp with time zone,
    imported_by_id uuid,
    import_digest bytea,
    tags jsonb,
    created_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    ended_at timestamp with time zone,
    updated_at timestamp with time zone NOT NULL,
    may_abort boolean DEFAULT true NOT NULL,
    may_take_back boolean DEFAULT true NOT NULL,
    no_show_loses boolean DEFAULT false NOT NULL,
    damaged_at timestamp with time zone,
    long_counts jsonb,
    open_challenge boolean DEFAULT false NOT NULL,
    rated boolean DEFAULT false NOT NULL,
    club_id uuid,
    tournament jsonb,
    computer_due_at timestamp with time zone,
    computer_level smallint,
    black_booked_from timestamp with time zone,
    black_booked_until timestamp with time zone,
    black_warning interval,
    white_booked_from timestamp with time zone,
    white_booked_until timestamp with time zone,
    white_warning interval,
    CONSTRAINT active_game_has_both_players CHECK (((NOT ((computer_level IS NULL) AND (status = 'active'::text))) OR ((black_id IS NOT NULL) AND (white_id IS NOT NULL)))),
    CONSTRAINT computer_game_has_one_player CHECK (((NOT (computer_level IS NOT NULL)) OR ((created_by IS NOT NULL) AND (NOT rated) AND (started_at IS NOT NULL) AND (((black_id IS NULL) AND (created_by = 'white'::text) AND (white_id IS NOT NULL)) OR ((black_id IS NOT NULL) AND (created_by = 'black'::text) AND (white_id IS NULL)))))),
    CONSTRAINT finished_game_has_termination CHECK (((NOT ((status = 'finished'::text) AND (termination IS NULL))) OR ((import_digest IS NOT NULL) AND (winner IS NULL)))),
    CONSTRAINT game_has_known_values CHECK (((draw_offered_by = ANY (ARRAY['white'::text, 'black'::text])) AND (draw_rules = ANY (ARRAY['simple'::text, 'official'::text])) AND (status = ANY (ARRAY['waiting'::text, 'active'::text, 'finished'::text, 'aborted'::text])) AND (takeback_offered_by = ANY (ARRAY['white'::text, 'black'::text])) AND (turn = ANY (ARRAY['white'::text, 'black'::text])) AND (winner = ANY (ARRAY['white'::text, 'black'::text])))),
    CONSTRAINT game_has_two_different_players CHECK ((NOT ((white_id = black_id) AND (white_id IS NOT NULL) AND (black_id IS NOT NULL)))),
    CONSTRAINT game_ply_in_range CHECK (((first_ply >= 0) AND (ply >= first_ply))),
    CONSTRAINT only_aborted_has_abort_reason CHECK ((((abort_reason IS NOT NULL) AND (status = 'aborted'::text)) OR ((NOT (status = 'aborted'::text)) AND (abort_reason IS NULL)))),
    CONSTRAINT only_active_has_deadline_or_offers CHECK (((status = 'active'::text) OR ((deadline IS NULL) AND (draw_offered_by IS NULL) AND (takeback_offered_by IS NULL)))),
    CONSTRAINT only_finished_has_result CHECK (((status = 'finished'::text) OR ((termination IS NULL) AND (winner IS NULL)))),
    CONSTRAINT rated_or_open_game_has_club CHECK (((NOT (rated OR open_challenge)) OR (club_id IS NOT NULL))),
    CONSTRAINT waiting_game_has_one_player CHECK (((NOT (status = 'waiting'::text)) OR ((black_id IS NOT NULL) AND (white_id IS NULL)) OR ((black_id IS NULL) AND (white_id IS NOT NULL))))
);
CREATE TABLE public.games_heartbeat (
    id smallint NOT NULL,
    beat_at timestamp with time zone NOT NULL,
    last_outage bigint NOT NULL,
    epoch text NOT NULL,
    CONSTRAINT one_heartbeat CHECK ((id = 1))
);
CREATE TABLE public.games_membership (
    role text NOT NULL,
    number integer NOT NULL,
    joined_at timestamp with time zone NOT NULL,
    club_id uuid NOT NULL,
    player_id uuid NOT NULL
);
CREATE TABLE public.games_message (
    id uuid NOT NULL,
    game_id uuid NOT NULL,
    number integer NOT NULL,
    author_id uuid NOT NULL,
    ply integer NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    withheld boolean NOT NULL,
    hidden_at timestamp with time zone
);
CREATE TABLE public.games_move (
    game_id uuid NOT NULL,
    key bigint NOT NULL,
    turn_id bigint,
    played_at timestamp with time zone,
    time_before interval,
    ply integer NOT NULL,
    marks smallint NOT NULL,
    conditional boolean NOT NULL,
    color text NOT NULL,
    move text NOT NULL,
    notation text NOT NULL,
    steps text NOT NULL,
    fen text NOT NULL,
    CONSTRAINT move_has_ply_and_side CHECK (((color = ANY (ARRAY['white'::text, 'black'::text])) AND (ply >= 1)))
);
CREATE TABLE public.games_newsitem (
    id uuid NOT NULL,
    stamp bigint NOT NULL,
    kind text NOT NULL,
    at timestamp with time zone NOT NULL,
    game_id uuid,
    by text,
    details jsonb NOT NULL,
    player_id uuid NOT NULL
);
CREATE TABLE public.games_note (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    text text NOT NULL
);
CREATE TABLE public.games_notice (
    id bigint NOT NULL,
    player_id uuid NOT NULL,
    game_id uuid,
    kind text NOT NULL,
    version bigint NOT NULL,
    details jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.games_notice ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.games_notice_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.games_outage (
    id bigint NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    CONSTRAINT outage_has_a_length CHECK ((ended_at > started_at))
);
ALTER TABLE public.games_outage ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.games_outage_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.games_pairing (
    id bigint NOT NULL,
    stage smallint NOT NULL,
    "group" smallint NOT NULL,
    round smallint NOT NULL,
    board smallint NOT NULL,
    start smallint NOT NULL,
    closure text,
    is_due boolean NOT NULL,
    outcome text,
    forfeit boolean NOT NULL,
    black_id uuid NOT NULL,
    game_id uuid,
    white_id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    CONSTRAINT pairing_has_two_players CHECK ((NOT (white_id = black_id)))
);
ALTER TABLE public.games_pairing ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.games_pairing_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.games_plan (
    game_id uuid NOT NULL,
    side text NOT NULL,
    lines jsonb NOT NULL,
    notation jsonb,
    CONSTRAINT plan_has_a_side CHECK ((side = ANY (ARRAY['white'::text, 'black'::text])))
);
CREATE TABLE public.games_player (
    id uuid NOT NULL,
    name text NOT NULL,
    language text NOT NULL,
    muted jsonb NOT NULL,
    vacation_until timestamp with time zone,
    vacation_spent interval NOT NULL,
    vacation_year smallint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    suspended_at timestamp with time zone,
    erased_at timestamp with time zone,
    backlog jsonb,
    time_zone text,
    booked_from timestamp with time zone,
    booked_until timestamp with time zone,
    daily_due_at timestamp with time zone,
    daily_hour smallint,
    daily_made_at timestamp with time zone,
    warning interval,
    CONSTRAINT erased_player_is_nameless CHECK (((erased_at IS NULL) OR (name = ''::text))),
    CONSTRAINT games_player_daily_hour_check CHECK ((daily_hour >= 0)),
    CONSTRAINT games_player_vacation_year_check CHECK ((vacation_year >= 0)),
    CONSTRAINT vacation_spent_is_not_negative CHECK ((vacation_spent >= '00:00:00'::interval))
);
CREATE TABLE public.games_privatework (
    stamp bigint NOT NULL,
    note_revision integer NOT NULL,
    lines_revision integer NOT NULL,
    read_up_to uuid,
    read_at timestamp with time zone,
    read_number integer NOT NULL,
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    analysis_revision integer DEFAULT 0 NOT NULL
);
CREATE UNLOGGED TABLE public.games_ratecounter (
    key text NOT NULL,
    hits integer NOT NULL,
    resets_at timestamp with time zone NOT NULL
);
CREATE TABLE public.games_rating (
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games integer NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    player_id uuid NOT NULL,
    rating_list_id uuid NOT NULL
);
CREATE TABLE public.games_ratinglist (
    id uuid NOT NULL,
    variant text NOT NULL,
    stale_from timestamp with time zone,
    stale_from_game uuid,
    club_id uuid NOT NULL
);
CREATE TABLE public.games_ratingstep (
    id bigint NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    score double precision NOT NULL,
    rating double precision,
    deviation double precision,
    volatility double precision,
    games integer,
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    rating_list_id uuid NOT NULL
);
ALTER TABLE public.games_ratingstep ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.games_ratingstep_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.games_refusal (
    id uuid NOT NULL,
    game_id uuid NOT NULL,
    side text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL
);
CREATE TABLE public.games_removedmember (
    number integer NOT NULL,
    removed_at timestamp with time zone NOT NULL,
    club_id uuid NOT NULL,
    player_id uuid NOT NULL
);
CREATE TABLE public.games_report (
    id uuid NOT NULL,
    number integer NOT NULL,
    reason text NOT NULL,
    text text NOT NULL,
    status text NOT NULL,
    outcome text,
    created_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone,
    game_id uuid NOT NULL,
    reporter_id uuid NOT NULL,
    CONSTRAINT closed_report_has_an_outcome CHECK ((((closed_at IS NULL) AND (outcome IS NULL) AND (status = 'open'::text)) OR ((closed_at IS NOT NULL) AND (outcome IS NOT NULL) AND (status = ANY (ARRAY['resolved'::text, 'dismissed'::text])))))
);
CREATE TABLE public.games_resultchange (
    id bigint NOT NULL,
    earlier_ended_at timestamp with time zone,
    due_at timestamp with time zone NOT NULL,
    game_id uuid NOT NULL
);
ALTER TABLE public.games_resultchange ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.games_resultchange_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.games_searchtext (
    game_id uuid NOT NULL,
    readers uuid[] NOT NULL,
    words text NOT NULL
);
CREATE TABLE public.games_seat (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    stamp bigint NOT NULL,
    variant text NOT NULL,
    status text NOT NULL,
    my_turn boolean NOT NULL,
    ended_at timestamp with time zone,
    ending text,
    imported boolean DEFAULT false NOT NULL,
    opponent_id uuid,
    side text,
    tournament_id uuid
);
CREATE TABLE public.games_standing (
    id bigint NOT NULL,
    stage smallint NOT NULL,
    "group" smallint NOT NULL,
    seed smallint NOT NULL,
    rank smallint NOT NULL,
    played smallint NOT NULL,
    points double precision NOT NULL,
    wins smallint NOT NULL,
    sonneborn_berger double precision NOT NULL,
    entrant_id bigint NOT NULL,
    tournament_id uuid NOT NULL
);
ALTER TABLE public.games_standing ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.games_standing_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.games_storedanswer (
    digest bytea NOT NULL,
    player_id uuid,
    fingerprint bytea NOT NULL,
    sealed bytea NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.games_study (
    tree bytea NOT NULL,
    size integer NOT NULL,
    game_id uuid NOT NULL,
    player_id uuid NOT NULL
);
CREATE TABLE public.games_token (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    digest bytea NOT NULL,
    device text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    last_seen_at timestamp with time zone NOT NULL,
    kind text DEFAULT 'app'::text NOT NULL
);
CREATE TABLE public.games_tournament (
    id uuid NOT NULL,
    version integer NOT NULL,
    name text NOT NULL,
    organiser_lost_at timestamp with time zone,
    invite_code text NOT NULL,
    variant text NOT NULL,
    initial_fen text,
    draw_rules text NOT NULL,
    visibility text NOT NULL,
    time_control jsonb NOT NULL,
    on_timeout text NOT NULL,
    allow_vacation boolean NOT NULL,
    rated boolean NOT NULL,
    format text NOT NULL,
    teams jsonb,
    games_per_pair smallint NOT NULL,
    pace text NOT NULL,
    group_size smallint,
    advance smallint NOT NULL,
    tie_breaks jsonb NOT NULL,
    starts_at timestamp with time zone,
    max_players smallint,
    status text NOT NULL,
    cancel_reason text,
    player_count smallint NOT NULL,
    stage smallint NOT NULL,
    round smallint NOT NULL,
    rounds smallint NOT NULL,
    winners jsonb NOT NULL,
    stages_despite_correction jsonb NOT NULL,
    stale_groups jsonb NOT NULL,
    due_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    ended_at timestamp with time zone,
    club_id uuid,
    organiser_id uuid NOT NULL,
    CONSTRAINT only_ended_tournament_has_an_end CHECK ((((ended_at IS NULL) AND (status = ANY (ARRAY['open'::text, 'running'::text]))) OR ((ended_at IS NOT NULL) AND (status = ANY (ARRAY['finished'::text, 'cancelled'::text]))))),
    CONSTRAINT rated_tournament_has_a_club CHECK (((NOT rated) OR (club_id IS NOT NULL)))
);
CREATE TABLE public.games_xfcccopy (
    history_version integer,
    requests jsonb NOT NULL,
    game_id uuid NOT NULL,
    login_id uuid NOT NULL
);
CREATE TABLE public.games_xfccnumber (
    number integer NOT NULL,
    game_id uuid NOT NULL
);
CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);
CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;
CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;
CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);
CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;
CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);
INSERT INTO public.auth_group VALUES
	(1, 'Reviewers'),
	(2, 'Arbiters'),
	(3, 'Club keepers'),
	(4, 'Seat recovery');
INSERT INTO public.auth_group_permissions VALUES
	(1, 1, 40),
	(2, 1, 104),
	(3, 1, 68),
	(4, 1, 101),
	(5, 2, 68),
	(6, 2, 101),
	(7, 2, 102),
	(8, 2, 40),
	(9, 2, 104),
	(10, 3, 40),
	(11, 3, 118),
	(12, 4, 40),
	(13, 4, 103);
INSERT INTO public.auth_permission VALUES
	(1, 'Can add permission', 1, 'add_permission'),
	(2, 'Can change permission', 1, 'change_permission'),
	(3, 'Can delete permission', 1, 'delete_permission'),
	(4, 'Can view permission', 1, 'view_permission'),
	(5, 'Can add group', 2, 'add_group'),
	(6, 'Can change group', 2, 'change_group'),
	(7, 'Can delete group', 2, 'delete_group'),
	(8, 'Can view group', 2, 'view_group'),
	(9, 'Can add user', 3, 'add_user'),
	(10, 'Can change user', 3, 'change_user'),
	(11, 'Can delete user', 3, 'delete_user'),
	(12, 'Can view user', 3, 'view_user'),
	(13, 'Can add content type', 4, 'add_contenttype'),
	(14, 'Can change content type', 4, 'change_contenttype'),
	(15, 'Can delete content type', 4, 'delete_contenttype'),
	(16, 'Can view content type', 4, 'view_contenttype'),
	(17, 'Can add session', 5, 'add_session'),
	(18, 'Can change session', 5, 'change_session'),
	(19, 'Can delete session', 5, 'delete_session'),
	(20, 'Can view session', 5, 'view_session'),
	(21, 'Can add procrastinate event', 6, 'add_procrastinateevent'),
	(22, 'Can change procrastinate event', 6, 'change_procrastinateevent'),
	(23, 'Can delete procrastinate event', 6, 'delete_procrastinateevent'),
	(24, 'Can view procrastinate event', 6, 'view_procrastinateevent'),
	(25, 'Can add procrastinate job', 7, 'add_procrastinatejob'),
	(26, 'Can change procrastinate job', 7, 'change_procrastinatejob'),
	(27, 'Can delete procrastinate job', 7, 'delete_procrastinatejob'),
	(28, 'Can view procrastinate job', 7, 'view_procrastinatejob'),
	(29, 'Can add procrastinate periodic defer', 8, 'add_procrastinateperiodicdefer'),
	(30, 'Can change procrastinate periodic defer', 8, 'change_procrastinateperiodicdefer'),
	(31, 'Can delete procrastinate periodic defer', 8, 'delete_procrastinateperiodicdefer'),
	(32, 'Can view procrastinate periodic defer', 8, 'view_procrastinateperiodicdefer'),
	(33, 'Can add procrastinate worker', 9, 'add_procrastinateworker'),
	(34, 'Can change procrastinate worker', 9, 'change_procrastinateworker'),
	(35, 'Can delete procrastinate worker', 9, 'delete_procrastinateworker'),
	(36, 'Can view procrastinate worker', 9, 'view_procrastinateworker'),
	(37, 'Can add player', 10, 'add_player'),
	(38, 'Can change player', 10, 'change_player'),
	(39, 'Can delete player', 10, 'delete_player'),
	(40, 'Can view player', 10, 'view_player'),
	(41, 'Can add heartbeat', 11, 'add_heartbeat'),
	(42, 'Can change heartbeat', 11, 'change_heartbeat'),
	(43, 'Can delete heartbeat', 11, 'delete_heartbeat'),
	(44, 'Can view heartbeat', 11, 'view_heartbeat'),
	(45, 'Can add outage', 12, 'add_outage'),
	(46, 'Can change outage', 12, 'change_outage'),
	(47, 'Can delete outage', 12, 'delete_outage'),
	(48, 'Can view outage', 12, 'view_outage'),
	(49, 'Can add rate counter', 13, 'add_ratecounter'),
	(50, 'Can change rate counter', 13, 'change_ratecounter'),
	(51, 'Can delete rate counter', 13, 'delete_ratecounter'),
	(52, 'Can view rate counter', 13, 'view_ratecounter'),
	(53, 'Can add block', 14, 'add_block'),
	(54, 'Can change block', 14, 'change_block'),
	(55, 'Can delete block', 14, 'delete_block'),
	(56, 'Can view block', 14, 'view_block'),
	(57, 'Can add feed', 15, 'add_feed'),
	(58, 'Can change feed', 15, 'change_feed'),
	(59, 'Can delete feed', 15, 'delete_feed'),
	(60, 'Can view feed', 15, 'view_feed'),
	(61, 'Can add feed entry', 16, 'add_feedentry'),
	(62, 'Can change feed entry', 16, 'change_feedentry'),
	(63, 'Can delete feed entry', 16, 'delete_feedentry'),
	(64, 'Can view feed entry', 16, 'view_feedentry'),
	(65, 'Can add game', 17, 'add_game'),
	(66, 'Can change game', 17, 'change_game'),
	(67, 'Can delete game', 17, 'delete_game'),
	(68, 'Can view game', 17, 'view_game'),
	(69, 'Can add stored answer', 18, 'add_storedanswer'),
	(70, 'Can change stored answer', 18, 'change_storedanswer'),
	(71, 'Can delete stored answer', 18, 'delete_storedanswer'),
	(72, 'Can view stored answer', 18, 'view_storedanswer'),
	(73, 'Can add event', 19, 'add_event'),
	(74, 'Can change event', 19, 'change_event'),
	(75, 'Can delete event', 19, 'delete_event'),
	(76, 'Can view event', 19, 'view_event'),
	(77, 'Can add message', 20, 'add_message'),
	(78, 'Can change message', 20, 'change_message'),
	(79, 'Can delete message', 20, 'delete_message'),
	(80, 'Can view message', 20, 'view_message'),
	(81, 'Can add move', 21, 'add_move'),
	(82, 'Can change move', 21, 'change_move'),
	(83, 'Can delete move', 21, 'delete_move'),
	(84, 'Can view move', 21, 'view_move'),
	(85, 'Can add notice', 23, 'add_notice'),
	(86, 'Can change notice', 23, 'change_notice'),
	(87, 'Can delete notice', 23, 'delete_notice'),
	(88, 'Can view notice', 23, 'view_notice'),
	(89, 'Can add seat', 24, 'add_seat'),
	(90, 'Can change seat', 24, 'change_seat'),
	(91, 'Can delete seat', 24, 'delete_seat'),
	(92, 'Can view seat', 24, 'view_seat'),
	(93, 'Can add channel', 25, 'add_channel'),
	(94, 'Can change channel', 25, 'change_channel'),
	(95, 'Can delete channel', 25, 'delete_channel'),
	(96, 'Can view channel', 25, 'view_channel'),
	(97, 'Can add delivery', 26, 'add_delivery'),
	(98, 'Can change delivery', 26, 'change_delivery'),
	(99, 'Can delete delivery', 26, 'delete_delivery'),
	(100, 'Can view delivery', 26, 'view_delivery'),
	(101, 'Can view audit entry', 28, 'view_auditentry'),
	(102, 'Can rule on games, players and reports', 28, 'arbitrate'),
	(103, 'Can make a link that signs in as a player', 28, 'make_recovery_link'),
	(104, 'Can view report', 29, 'view_report'),
	(105, 'Can add device', 30, 'add_device'),
	(106, 'Can change device', 30, 'change_device'),
	(107, 'Can delete device', 30, 'delete_device'),
	(108, 'Can view device', 30, 'view_device'),
	(109, 'Can add sign in code', 31, 'add_signincode'),
	(110, 'Can change sign in code', 31, 'change_signincode'),
	(111, 'Can delete sign in code', 31, 'delete_signincode'),
	(112, 'Can view sign in code', 31, 'view_signincode'),
	(113, 'Can add refusal', 35, 'add_refusal'),
	(114, 'Can change refusal', 35, 'change_refusal'),
	(115, 'Can delete refusal', 35, 'delete_refusal'),
	(116, 'Can view refusal', 35, 'view_refusal'),
	(117, 'Can add club', 39, 'add_club'),
	(118, 'Can change club', 39, 'change_club'),
	(119, 'Can delete club', 39, 'delete_club'),
	(120, 'Can view club', 39, 'view_club'),
	(121, 'Can view tournament', 49, 'view_tournament'),
	(122, 'Can add log entry', 55, 'add_logentry'),
	(123, 'Can change log entry', 55, 'change_logentry'),
	(124, 'Can delete log entry', 55, 'delete_logentry'),
	(125, 'Can view log entry', 55, 'view_logentry');
INSERT INTO public.django_content_type VALUES
	(1, 'auth', 'permission'),
	(2, 'auth', 'group'),
	(3, 'auth', 'user'),
	(4, 'contenttypes', 'contenttype'),
	(5, 'sessions', 'session'),
	(6, 'procrastinate', 'procrastinateevent'),
	(7, 'procrastinate', 'procrastinatejob'),
	(8, 'procrastinate', 'procrastinateperiodicdefer'),
	(9, 'procrastinate', 'procrastinateworker'),
	(10, 'games', 'player'),
	(11, 'games', 'heartbeat'),
	(12, 'games', 'outage'),
	(13, 'games', 'ratecounter'),
	(14, 'games', 'block'),
	(15, 'games', 'feed'),
	(16, 'games', 'feedentry'),
	(17, 'games', 'game'),
	(18, 'games', 'storedanswer'),
	(19, 'games', 'event'),
	(20, 'games', 'message'),
	(21, 'games', 'move'),
	(22, 'games', 'note'),
	(23, 'games', 'notice'),
	(24, 'games', 'seat'),
	(25, 'games', 'channel'),
	(26, 'games', 'delivery'),
	(27, 'games', 'analysis'),
	(28, 'games', 'auditentry'),
	(29, 'games', 'report'),
	(30, 'games', 'device'),
	(31, 'games', 'signincode'),
	(32, 'games', 'conditionallines'),
	(33, 'games', 'dailystatistics'),
	(34, 'games', 'resultchange'),
	(35, 'games', 'refusal'),
	(36, 'games', 'privatework'),
	(37, 'games', 'newsitem'),
	(38, 'games', 'broadcast'),
	(39, 'games', 'club'),
	(40, 'games', 'clubcheck'),
	(41, 'games', 'membership'),
	(42, 'games', 'removedmember'),
	(43, 'games', 'ratinglist'),
	(44, 'games', 'ratingstep'),
	(45, 'games', 'rating'),
	(46, 'games', 'entrant'),
	(47, 'games', 'pairing'),
	(48, 'games', 'standing'),
	(49, 'games', 'tournament'),
	(50, 'games', 'study'),
	(51, 'games', 'xfcccopy'),
	(52, 'games', 'xfccnumber'),
	(53, 'games', 'searchtext'),
	(54, 'games', 'calendar'),
	(55, 'admin', 'logentry');
INSERT INTO public.django_migrations VALUES
	(1, 'contenttypes', '0001_initial', '2026-12-31 10:59:18.468742+00'),
	(2, 'auth', '0001_initial', '2026-12-31 10:59:18.714244+00'),
	(3, 'admin', '0001_initial', '2026-12-31 10:59:18.763911+00'),
	(4, 'admin', '0002_logentry_remove_auto_add', '2026-12-31 10:59:18.776841+00'),
	(5, 'admin', '0003_logentry_add_action_flag_choices', '2026-12-31 10:59:18.791926+00'),
	(6, 'contenttypes', '0002_remove_content_type_name', '2026-12-31 10:59:18.846156+00'),
	(7, 'auth', '0002_alter_permission_name_max_length', '2026-12-31 10:59:18.881993+00'),
	(8, 'auth', '0003_alter_user_email_max_length', '2026-12-31 10:59:18.915101+00'),
	(9, 'auth', '0004_alter_user_username_opts', '2026-12-31 10:59:18.972904+00'),
	(10, 'auth', '0005_alter_user_last_login_null', '2026-12-31 10:59:19.011583+00'),
	(11, 'auth', '0006_require_contenttypes_0002', '2026-12-31 10:59:19.012835+00'),
	(12, 'auth', '0007_alter_validators_add_error_messages', '2026-12-31 10:59:19.035894+00'),
	(13, 'auth', '0008_alter_user_username_max_length', '2026-12-31 10:59:19.071964+00'),
	(14, 'auth', '0009_alter_user_last_name_max_length', '2026-12-31 10:59:19.107092+00'),
	(15, 'auth', '0010_alter_group_name_max_length', '2026-12-31 10:59:19.154047+00'),
	(16, 'auth', '0011_update_proxy_permissions', '2026-12-31 10:59:19.184217+00'),
	(17, 'auth', '0012_alter_user_first_name_max_length', '2026-12-31 10:59:19.235013+00'),
	(18, 'games', '0001_initial', '2026-12-31 10:59:20.018467+00'),
	(19, 'games', '0002_clock_and_heartbeat', '2026-12-31 10:59:20.02936+00'),
	(20, 'games', '0003_review', '2026-12-31 10:59:20.219224+00'),
	(21, 'games', '0004_audit_and_finding', '2026-12-31 10:59:20.25903+00'),
	(22, 'games', '0005_plain_names', '2026-12-31 10:59:21.061102+00'),
	(23, 'games', '0006_policy_and_result_changes', '2026-12-31 10:59:21.388945+00'),
	(24, 'games', '0007_second_rules_revision', '2026-12-31 10:59:21.452501+00'),
	(25, 'games', '0008_backlog', '2026-12-31 10:59:21.966117+00'),
	(26, 'games', '0009_long_and_damaged_games', '2026-12-31 10:59:22.249509+00'),
	(27, 'games', '0010_counts_of_long_games', '2026-12-31 10:59:22.424258+00'),
	(28, 'games', '0011_refusals_and_timeline', '2026-12-31 10:59:22.447607+00'),
	(29, 'games', '0012_private_work', '2026-12-31 10:59:22.552715+00'),
	(30, 'games', '0013_reopened_reports', '2026-12-31 10:59:22.575318+00'),
	(31, 'games', '0014_news', '2026-12-31 10:59:22.722188+00'),
	(32, 'games', '0015_time_zone', '2026-12-31 10:59:22.774944+00'),
	(33, 'games', '0016_clubs', '2026-12-31 10:59:24.462537+00'),
	(34, 'games', '0017_club_news', '2026-12-31 10:59:25.01984+00'),
	(35, 'games', '0018_tournaments', '2026-12-31 10:59:28.173548+00'),
	(36, 'games', '0019_club_tournaments_stale', '2026-12-31 10:59:28.262478+00'),
	(37, 'games', '0020_computer', '2026-12-31 10:59:29.294037+00'),
	(38, 'games', '0021_study', '2026-12-31 10:59:29.553166+00'),
	(39, 'games', '0022_xfcc', '2026-12-31 10:59:29.976211+00'),
	(40, 'games', '0023_history', '2026-12-31 10:59:31.521153+00'),
	(41, 'games', '0024_history_of_stored_games', '2026-12-31 10:59:32.314245+00'),
	(42, 'games', '0025_deadlines', '2026-12-31 10:59:35.079802+00'),
	(43, 'procrastinate', '0001_initial', '2026-12-31 10:59:35.135522+00'),
	(44, 'procrastinate', '0002_drop_started_at_column', '2026-12-31 10:59:35.153803+00'),
	(45, 'procrastinate', '0003_drop_started_at_column', '2026-12-31 10:59:35.168176+00'),
	(46, 'procrastinate', '0004_drop_procrastinate_version_table', '2026-12-31 10:59:35.181958+00'),
	(47, 'procrastinate', '0005_fix_procrastinate_fetch_job', '2026-12-31 10:59:35.193079+00'),
	(48, 'procrastinate', '0006_fix_trigger_status_events_insert', '2026-12-31 10:59:35.202568+00'),
	(49, 'procrastinate', '0007_add_queueing_lock_column', '2026-12-31 10:59:35.213677+00'),
	(50, 'procrastinate', '0008_close_fetch_job_race_condition', '2026-12-31 10:59:35.227965+00'),
	(51, 'procrastinate', '0009_add_defer_job_function', '2026-12-31 10:59:35.252314+00'),
	(52, 'procrastinate', '0010_add_procrastinate_periodic_defers', '2026-12-31 10:59:35.28143+00'),
	(53, 'procrastinate', '0011_add_foreign_key_index', '2026-12-31 10:59:35.296245+00'),
	(54, 'procrastinate', '0012_add_locks_to_periodic_defer', '2026-12-31 10:59:35.305839+00'),
	(55, 'procrastinate', '0013_fix_procrastinate_defer_periodic_job', '2026-12-31 10:59:35.317523+00'),
	(56, 'procrastinate', '0014_add_finish_job_and_retry_job_functions', '2026-12-31 10:59:35.335997+00'),
	(57, 'procrastinate', '0015_add_trigger_on_job_deletion', '2026-12-31 10:59:35.34575+00'),
	(58, 'procrastinate', '0016_delete_finished_jobs', '2026-12-31 10:59:35.353588+00'),
	(59, 'procrastinate', '0017_add_checks_to_finish_job', '2026-12-31 10:59:35.35703+00'),
	(60, 'procrastinate', '0018_add_checks_to_retry_job', '2026-12-31 10:59:35.372717+00'),
	(61, 'procrastinate', '0019_fix_finish_job_compat_issue', '2026-12-31 10:59:35.385689+00'),
	(62, 'procrastinate', '0020_add_index_on_procrastinate_jobs', '2026-12-31 10:59:35.406678+00'),
	(63, 'procrastinate', '0021_add_kwargs_to_defer_periodic_job', '2026-12-31 10:59:35.420641+00'),
	(64, 'procrastinate', '0022_null_locks_excluded', '2026-12-31 10:59:35.440619+00'),
	(65, 'procrastinate', '0023_remove_old_finish_job_function', '2026-12-31 10:59:35.447563+00'),
	(66, 'procrastinate', '0024_job_id_bigint', '2026-12-31 10:59:35.462941+00'),
	(67, 'procrastinate', '0025_add_models', '2026-12-31 10:59:35.492182+00'),
	(68, 'procrastinate', '0026_add_job_priority', '2026-12-31 10:59:35.510743+00'),
	(69, 'procrastinate', '0027_add_periodic_job_priority', '2026-12-31 10:59:35.525339+00'),
	(70, 'procrastinate', '0028_add_cancel_states', '2026-12-31 10:59:35.547005+00'),
	(71, 'procrastinate', '0029_add_additional_params_to_retry_job', '2026-12-31 10:59:35.572631+00'),
	(72, 'procrastinate', '0030_alter_procrastinateevent_options', '2026-12-31 10:59:35.583776+00'),
	(73, 'procrastinate', '0031_add_indexes_for_fetch_job', '2026-12-31 10:59:35.612623+00'),
	(74, 'procrastinate', '0032_pre_cancel_notification', '2026-12-31 10:59:35.645297+00'),
	(75, 'procrastinate', '0033_post_cancel_notification', '2026-12-31 10:59:35.707279+00'),
	(76, 'procrastinate', '0034_pre_add_heartbeat', '2026-12-31 10:59:35.73979+00'),
	(77, 'procrastinate', '0035_post_add_heartbeat', '2026-12-31 10:59:35.758948+00'),
	(78, 'procrastinate', '0036_add_worker_model', '2026-12-31 10:59:35.774072+00'),
	(79, 'procrastinate', '0037_pre_batch_defer_jobs', '2026-12-31 10:59:35.796578+00'),
	(80, 'procrastinate', '0038_post_batch_defer_jobs', '2026-12-31 10:59:35.805682+00'),
	(81, 'procrastinate', '0039_pre_priority_lock_fetch_job', '2026-12-31 10:59:35.808352+00'),
	(82, 'procrastinate', '0040_pre_retry_failed_job', '2026-12-31 10:59:35.826216+00'),
	(83, 'procrastinate', '0041_post_retry_failed_job', '2026-12-31 10:59:35.845562+00'),
	(84, 'sessions', '0001_initial', '2026-12-31 10:59:35.872249+00');
INSERT INTO public.games_analysis VALUES
	('8c7a1de9-8e43-4002-80f2-a356405a5d6e', 1985165647419159499, 'done', '2026-12-31 11:01:08.794217+00', 1, 'Kingpost''s built-in engine', '[{"best": "c3-b4", "mate": null, "depth": 8, "score": 5, "forced": false, "best_notation": "c3-b4"}, {"best": "b6-c5", "mate": null, "depth": 8, "score": 3, "forced": false, "best_notation": "b6-c5"}, {"best": "d4:f6", "mate": null, "depth": 10, "score": 3, "forced": true, "best_notation": "d4:f6"}]', '', NULL, 0, 1);
INSERT INTO public.games_calendar VALUES
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '\xfbd58d4b049945a42953ac7d9095f17cb3345a0b6b36999f6ab96ce466a19e37', '2026-12-31 11:00:09.344767+00');
INSERT INTO public.games_channel VALUES
	('44bae581-5d93-4309-847f-3c458c86ed85', '9a414f88-963e-4b64-95ff-9d80e2fb3fda', NULL, 'webhook', 'https://example.org/kingpost', '{}', '2026-12-31 11:00:25.934197+00', '2026-12-31 11:00:25.934197+00', NULL, NULL, NULL, '');
INSERT INTO public.games_club VALUES
	('b11611dd-1ded-44b7-aea5-22c9faefcfb2', 4, 'Caissa', false, 'i7fMce9Gvz136CLA', 2, 2, '{}', '2026-12-31 10:59:40.353306+00', '["chess"]', NULL);
INSERT INTO public.games_code VALUES
	(1, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'recovery', '\xb2347eeb6f56729147c63e032d4eb7feca7d225842bcbac35e2b6d16ad618b77', NULL, NULL, '2026-12-31 11:00:26.120752+00', NULL, NULL);
INSERT INTO public.games_dailyfigures VALUES
	('2026-12-02', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-03', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-04', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-05', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-06', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-07', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-08', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-09', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-10', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-11', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-12', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-13', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-14', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-15', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-16', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-17', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-18', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-19', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-20', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-21', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-22', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-23', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-24', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-25', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-26', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-27', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-28', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-29', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-30', 0, 0, '{}', '2026-12-31 16:59:40.896148+00'),
	('2026-12-31', 6, 3, '{"resignation": 4}', '2026-12-31 11:00:10.609461+00');
INSERT INTO public.games_entrant VALUES
	(1, NULL, '2026-12-31 10:59:42.688992+00', false, NULL, false, NULL, '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '9aeba922-4e1f-4204-b391-25a9703373e2'),
	(2, NULL, '2026-12-31 10:59:42.857792+00', false, NULL, false, NULL, '815aef7f-ad18-4134-9d0d-684d4ba76423', '9aeba922-4e1f-4204-b391-25a9703373e2'),
	(3, NULL, '2026-12-31 10:59:44.003182+00', false, NULL, false, NULL, '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '9103fa76-7dbf-403c-a14f-db1b35e66716'),
	(4, NULL, '2026-12-31 10:59:44.172912+00', false, NULL, false, NULL, '815aef7f-ad18-4134-9d0d-684d4ba76423', '9103fa76-7dbf-403c-a14f-db1b35e66716');
INSERT INTO public.games_event VALUES
	(1, 'c781e6e2-77c8-40f6-a189-91c8885e1368', 'started', 0, 'black', '2026-12-31 10:59:40.987809+00', '{}'),
	(2, 'c781e6e2-77c8-40f6-a189-91c8885e1368', 'finished', 0, 'black', '2026-12-31 10:59:41.14527+00', '{"winner": "white", "termination": "resignation"}'),
	(3, 'a650ce12-e623-4b10-8ca5-3a07345ff08a', 'started', 0, NULL, '2026-12-31 10:59:43.492668+00', '{}'),
	(4, 'f52d8812-7db1-4e69-8c20-64f58bb0c0c2', 'started', 0, NULL, '2026-12-31 10:59:45.41672+00', '{}'),
	(5, 'a650ce12-e623-4b10-8ca5-3a07345ff08a', 'finished', 0, 'black', '2026-12-31 10:59:45.657717+00', '{"winner": "white", "termination": "resignation"}'),
	(6, 'f52d8812-7db1-4e69-8c20-64f58bb0c0c2', 'finished', 0, 'black', '2026-12-31 10:59:47.990621+00', '{"winner": "white", "termination": "resignation"}'),
	(7, '4e1e005f-34cf-4ac0-88e9-080bbe1e02ca', 'started', 0, NULL, '2026-12-31 10:59:49.856993+00', '{}'),
	(8, '601525da-5b5a-43e9-b1d0-ae516ab22016', 'started', 0, 'white', '2026-12-31 10:59:50.013234+00', '{}'),
	(9, '8c7a1de9-8e43-4002-80f2-a356405a5d6e', 'started', 0, 'black', '2026-12-31 10:59:51.691131+00', '{}'),
	(10, '8c7a1de9-8e43-4002-80f2-a356405a5d6e', 'finished', 2, 'white', '2026-12-31 10:59:51.864712+00', '{"winner": "black", "termination": "resignation"}'),
	(11, '4377d5df-cd20-43e2-9d58-fd63d2f44681', 'started', 0, 'black', '2026-12-31 11:00:08.950168+00', '{}'),
	(12, '2f57abba-8be4-45f9-bb33-074934e09b4f', 'started', 0, 'black', '2026-12-31 11:00:20.149478+00', '{}'),
	(13, '5bc3b70d-3554-4e02-9a68-337253b05578', 'started', 0, 'black', '2026-12-31 11:00:20.747956+00', '{}'),
	(14, '09ff41b9-8cbe-493d-bbef-f5b61fbddba3', 'started', 0, 'black', '2026-12-31 11:00:21.118133+00', '{}'),
	(15, 'aba337f8-f36f-492f-9ae5-cb12c22feff2', 'started', 0, 'black', '2026-12-31 11:00:21.868119+00', '{}'),
	(16, '23281012-fd49-401f-949d-070e22a409ef', 'started', 0, 'black', '2026-12-31 11:00:22.410579+00', '{}'),
	(17, 'c7f0a360-4871-42de-96b3-7b00dfc2750b', 'started', 0, 'black', '2026-12-31 11:00:22.893272+00', '{}'),
	(18, '40d4a2e7-3600-4319-881f-0727bca84bef', 'started', 0, 'black', '2026-12-31 11:00:23.330951+00', '{}'),
	(19, 'ff4f7234-9d67-48f7-a995-2fda2e524401', 'started', 0, 'black', '2026-12-31 11:00:23.752965+00', '{}'),
	(20, '3083b8d6-5266-4f33-9f2d-b7b67c6a97dd', 'started', 0, 'black', '2026-12-31 11:00:24.127296+00', '{}'),
	(21, '3083b8d6-5266-4f33-9f2d-b7b67c6a97dd', 'finished', 4, 'black', '2026-12-31 11:00:24.301535+00', '{"winner": "black", "termination": "checkmate"}'),
	(22, 'a504108c-3ce6-4129-9465-e4dc35d6beb1', 'started', 0, 'black', '2026-12-31 11:00:24.526848+00', '{}'),
	(23, 'a60887af-542f-45a3-a1e8-22164df6ef42', 'started', 0, 'black', '2026-12-31 11:00:25.027469+00', '{}'),
	(24, 'a60887af-542f-45a3-a1e8-22164df6ef42', 'takeback_offered', 2, 'black', '2026-12-31 11:00:25.249213+00', '{}'),
	(25, 'a60887af-542f-45a3-a1e8-22164df6ef42', 'takeback_accepted', 1, 'white', '2026-12-31 11:00:25.363432+00', '{"to_ply": 1, "withdrawn": [{"fen": "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "ply": 2, "move": "c7c5", "color": "black", "dated": true, "steps": [{"to": "c5", "from": "c7", "becomes": null, "captures": null}], "number": 1, "notation": "c5", "played_at": "2026-12-31T11:00:25.154504Z", "conditional": false}]}');
INSERT INTO public.games_feed VALUES
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', 76, 0, 0),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 92, 92, 0),
	('815aef7f-ad18-4134-9d0d-684d4ba76423', 31, 31, 0),
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 43, 43, 0);
INSERT INTO public.games_feedentry VALUES
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'b11611dd-1ded-44b7-aea5-22c9faefcfb2', 'club', 14, NULL),
	('815aef7f-ad18-4134-9d0d-684d4ba76423', 'b11611dd-1ded-44b7-aea5-22c9faefcfb2', 'club', 11, NULL),
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '9aeba922-4e1f-4204-b391-25a9703373e2', 'tournament', 23, NULL),
	('815aef7f-ad18-4134-9d0d-684d4ba76423', '9aeba922-4e1f-4204-b391-25a9703373e2', 'tournament', 18, NULL),
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '9103fa76-7dbf-403c-a14f-db1b35e66716', 'tournament', 28, NULL),
	('815aef7f-ad18-4134-9d0d-684d4ba76423', '9103fa76-7dbf-403c-a14f-db1b35e66716', 'tournament', 22, NULL),
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', '028d93e6-2b37-4ddd-b669-077130aa7c2d', 'message', 76, NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '028d93e6-2b37-4ddd-b669-077130aa7c2d', 'message', 89, NULL);
INSERT INTO public.games_game VALUES
	('c781e6e2-77c8-40f6-a189-91c8885e1368', 3, 1, 'chess', 'simple', 2, 'private', 'finished', 'white', 'resignation', NULL, NULL, '{}', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '815aef7f-ad18-4134-9d0d-684d4ba76423', 'Ewa', 'Іван', 'white', NULL, NULL, NULL, '2027-01-14 10:59:40.768175+00', NULL, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 0, 0, 'white', 2334724917080216386, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 10:59:40.987809+00', NULL, '3 days', '3 days', NULL, NULL, false, 1, NULL, NULL, NULL, NULL, '2026-12-31 10:59:40.768175+00', '2026-12-31 10:59:40.987809+00', '2026-12-31 10:59:41.14527+00', '2026-12-31 10:59:41.14527+00', true, false, false, NULL, NULL, false, true, 'b11611dd-1ded-44b7-aea5-22c9faefcfb2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('a650ce12-e623-4b10-8ca5-3a07345ff08a', 2, 1, 'chess', 'simple', 2, 'private', 'finished', 'white', 'resignation', NULL, NULL, '{}', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '815aef7f-ad18-4134-9d0d-684d4ba76423', 'Ewa', 'Іван', NULL, NULL, NULL, NULL, NULL, NULL, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 0, 0, 'white', 6714641826013023411, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 10:59:43.492668+00', NULL, '3 days', '3 days', NULL, NULL, false, 1, NULL, NULL, NULL, NULL, '2026-12-31 10:59:43.492668+00', '2026-12-31 10:59:43.492668+00', '2026-12-31 10:59:45.657717+00', '2026-12-31 10:59:45.657717+00', false, false, true, NULL, NULL, false, false, NULL, '{"id": "9aeba922-4e1f-4204-b391-25a9703373e2", "name": "Winter cup", "round": 1, "stage": 1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('f52d8812-7db1-4e69-8c20-64f58bb0c0c2', 2, 1, 'chess', 'simple', 2, 'private', 'finished', 'white', 'resignation', NULL, NULL, '{}', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '815aef7f-ad18-4134-9d0d-684d4ba76423', 'Ewa', 'Іван', NULL, NULL, NULL, NULL, NULL, NULL, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 0, 0, 'white', 5224463888325887234, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 10:59:45.41672+00', NULL, '3 days', '3 days', NULL, NULL, false, 1, NULL, NULL, NULL, NULL, '2026-12-31 10:59:45.41672+00', '2026-12-31 10:59:45.41672+00', '2026-12-31 10:59:47.990621+00', '2026-12-31 10:59:47.990621+00', false, false, true, NULL, NULL, false, false, NULL, '{"id": "9103fa76-7dbf-403c-a14f-db1b35e66716", "name": "Winter cup", "round": 1, "stage": 1}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('601525da-5b5a-43e9-b1d0-ae516ab22016', 2, 1, 'english', 'simple', 2, 'private', 'active', NULL, NULL, NULL, NULL, '{}', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', NULL, 'Ewa', 'Computer, level 1', 'white', NULL, NULL, NULL, NULL, NULL, 'B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12', 'W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,16', 1, 0, 'white', 6274208225646969215, NULL, NULL, '{"kind": "none"}', 'lose', true, '2026-12-31 10:59:51.550551+00', NULL, NULL, NULL, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, '2026-12-31 10:59:50.013234+00', '2026-12-31 10:59:50.013234+00', NULL, '2026-12-31 10:59:51.550551+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL),
	('8c7a1de9-8e43-4002-80f2-a356405a5d6e', 5, 1, 'shashki', 'simple', 2, 'private', 'finished', 'black', 'resignation', NULL, NULL, '{}', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '815aef7f-ad18-4134-9d0d-684d4ba76423', 'Ewa', 'Іван', 'white', NULL, NULL, 'Q3drVMgy5zIfsWKM', '2027-01-14 10:59:51.64604+00', NULL, 'W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8', 'W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,e3,g3,d4:Be5,b6,d6,h6,a7,c7,e7,g7,b8,d8,f8,h8', 2, 0, 'white', 1985165647419159499, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 10:59:51.815157+00', NULL, '3 days', '3 days', NULL, NULL, false, 1, NULL, NULL, NULL, NULL, '2026-12-31 10:59:51.64604+00', '2026-12-31 10:59:51.691131+00', '2026-12-31 10:59:51.864712+00', '2026-12-31 10:59:51.864712+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ed1e6a93-ba2a-40f4-9c73-bb1c134eac10', 1, 1, 'chess', 'official', 2, 'private', 'finished', NULL, NULL, NULL, NULL, '{}', NULL, NULL, '?', '?', NULL, NULL, NULL, NULL, NULL, NULL, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2', 3, 0, 'black', 635813362546727449, NULL, NULL, '{"kind": "none"}', 'lose', false, NULL, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '\xb1bfac526697cbbc6ff7a31141f1883f', '{}', '2026-12-31 11:00:09.117632+00', NULL, NULL, '2026-12-31 11:00:09.117632+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('4e1e005f-34cf-4ac0-88e9-080bbe1e02ca', 2, 1, 'chess', 'simple', 2, 'private', 'active', NULL, NULL, NULL, NULL, '{}', '815aef7f-ad18-4134-9d0d-684d4ba76423', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'Іван', 'Ewa', NULL, NULL, NULL, NULL, NULL, NULL, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 0, 0, 'white', 880375926180656659, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 10:59:49.856993+00', '2027-01-03 10:59:49.856993+00', '3 days', '3 days', NULL, NULL, false, 1, '2027-01-02 10:59:49.856993+00', NULL, NULL, NULL, '2026-12-31 10:59:49.856993+00', '2026-12-31 10:59:49.856993+00', NULL, '2026-12-31 11:00:09.286978+00', false, false, true, NULL, NULL, false, false, NULL, '{"id": "9103fa76-7dbf-403c-a14f-db1b35e66716", "name": "Winter cup", "round": 2, "stage": 1}', NULL, NULL, NULL, NULL, NULL, '2027-01-30 11:00:09+00', '2027-02-06 11:00:09+00', NULL),
	('4377d5df-cd20-43e2-9d58-fd63d2f44681', 3, 1, 'chess', 'simple', 2, 'private', 'active', NULL, NULL, NULL, NULL, '{}', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '815aef7f-ad18-4134-9d0d-684d4ba76423', 'Ewa', 'Іван', 'white', NULL, NULL, '-XNHEFEYKPRtdwdr', '2027-01-14 11:00:08.896471+00', NULL, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 0, 0, 'white', 3064501568198289071, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 11:00:08.950168+00', '2027-01-03 11:00:08.950168+00', '3 days', '3 days', NULL, NULL, false, 1, '2027-01-02 11:00:08.950168+00', NULL, NULL, NULL, '2026-12-31 11:00:08.896471+00', '2026-12-31 11:00:08.950168+00', NULL, '2026-12-31 11:00:09.286917+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, '2027-01-30 11:00:09+00', '2027-02-06 11:00:09+00', NULL, NULL, NULL, NULL),
	('2f57abba-8be4-45f9-bb33-074934e09b4f', 8, 1, 'chess', 'official', 2, 'private', 'active', NULL, NULL, NULL, NULL, '{}', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'Ola Świerk', 'Тарас', 'white', NULL, NULL, 'F4cbRIFCk8aKLTj7', '2027-01-14 11:00:20.042298+00', NULL, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', '1nbqkbnr/1ppppppp/8/r7/p7/P7/1PPPPPPP/RNBQKBNR w Kk - 2 4', 6, 0, 'white', 6612259490894327344, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 11:00:20.631957+00', '2027-01-03 11:00:20.631957+00', '3 days', '3 days', NULL, NULL, false, 1, '2027-01-02 11:00:20.631957+00', NULL, NULL, NULL, '2026-12-31 11:00:20.042298+00', '2026-12-31 11:00:20.149478+00', NULL, '2026-12-31 11:00:20.631957+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5bc3b70d-3554-4e02-9a68-337253b05578', 8, 1, 'antichess', 'official', 2, 'private', 'active', NULL, NULL, NULL, NULL, '{}', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'Ola Świerk', 'Тарас', 'white', NULL, NULL, 'RUjHjnLZZmPktvRB', '2027-01-14 11:00:20.711711+00', NULL, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1', '1nbqkbnr/1ppppppp/8/r7/p7/P7/1PPPPPPP/RNBQKBNR w - - 2 4', 6, 0, 'white', 7539951184931358806, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 11:00:20.997634+00', '2027-01-03 11:00:20.997634+00', '3 days', '3 days', NULL, NULL, false, 1, '2027-01-02 11:00:20.997634+00', NULL, NULL, NULL, '2026-12-31 11:00:20.711711+00', '2026-12-31 11:00:20.747956+00', NULL, '2026-12-31 11:00:20.997634+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('09ff41b9-8cbe-493d-bbef-f5b61fbddba3', 8, 1, 'shashki', 'official', 2, 'private', 'active', NULL, NULL, NULL, NULL, '{}', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'Ola Świerk', 'Тарас', 'white', NULL, NULL, 'yQv-YAD2Nc6bNEJo', '2027-01-14 11:00:21.068667+00', NULL, 'W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8', 'W:Wc1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,c5,d6,f6,h6,c7,e7,g7,b8,d8,f8,h8', 6, 0, 'white', 3100422107887761021, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 11:00:21.484908+00', '2027-01-03 11:00:21.484908+00', '3 days', '3 days', NULL, NULL, false, 1, '2027-01-02 11:00:21.484908+00', NULL, NULL, NULL, '2026-12-31 11:00:21.068667+00', '2026-12-31 11:00:21.118133+00', NULL, '2026-12-31 11:00:21.484908+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('aba337f8-f36f-492f-9ae5-cb12c22feff2', 8, 1, 'chess960', 'official', 2, 'private', 'active', NULL, NULL, NULL, NULL, '{}', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'Ola Świerk', 'Тарас', 'white', NULL, NULL, 'rsokBE0VvCj-X8KO', '2027-01-14 11:00:21.570245+00', NULL, 'bqnnrbkr/pppppppp/8/8/8/8/PPPPPPPP/BQNNRBKR w KQkq - 0 1', 'bqnnrbkr/2pppppp/8/1P6/p7/8/1PPPPPPP/BQNNRBKR w KQkq - 0 4', 6, 0, 'white', 1473374734106407516, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 11:00:22.273634+00', '2027-01-03 11:00:22.273634+00', '3 days', '3 days', NULL, NULL, false, 1, '2027-01-02 11:00:22.273634+00', NULL, NULL, NULL, '2026-12-31 11:00:21.570245+00', '2026-12-31 11:00:21.868119+00', NULL, '2026-12-31 11:00:22.273634+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('23281012-fd49-401f-949d-070e22a409ef', 8, 1, 'brazilian', 'official', 2, 'private', 'active', NULL, NULL, NULL, NULL, '{}', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'Ola Świerk', 'Тарас', 'white', NULL, NULL, 'efTkEEOElClIkUoi', '2027-01-14 11:00:22.352838+00', NULL, 'W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8', 'W:Wc1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,c5,d6,f6,h6,c7,e7,g7,b8,d8,f8,h8', 6, 0, 'white', 6954962410009446895, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 11:00:22.765475+00', '2027-01-03 11:00:22.765475+00', '3 days', '3 days', NULL, NULL, false, 1, '2027-01-02 11:00:22.765475+00', NULL, NULL, NULL, '2026-12-31 11:00:22.352838+00', '2026-12-31 11:00:22.410579+00', NULL, '2026-12-31 11:00:22.765475+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('c7f0a360-4871-42de-96b3-7b00dfc2750b', 8, 1, 'poddavki', 'official', 2, 'private', 'active', NULL, NULL, NULL, NULL, '{}', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'Ola Świerk', 'Тарас', 'white', NULL, NULL, '-2r94No3nYz0dzYh', '2027-01-14 11:00:22.822002+00', NULL, 'W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8', 'W:Wc1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,c5,d6,f6,h6,c7,e7,g7,b8,d8,f8,h8', 6, 0, 'white', 5352232999273612144, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 11:00:23.21352+00', '2027-01-03 11:00:23.21352+00', '3 days', '3 days', NULL, NULL, false, 1, '2027-01-02 11:00:23.21352+00', NULL, NULL, NULL, '2026-12-31 11:00:22.822002+00', '2026-12-31 11:00:22.893272+00', NULL, '2026-12-31 11:00:23.21352+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('40d4a2e7-3600-4319-881f-0727bca84bef', 8, 1, 'international', 'official', 2, 'private', 'active', NULL, NULL, NULL, NULL, '{}', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'Ola Świerk', 'Тарас', 'white', NULL, NULL, 'nf_GCIvxSQDCjvqB', '2027-01-14 11:00:23.275555+00', NULL, 'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20', 'W:W26,28,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,12,13,14,15,16,17,18,19,20', 6, 0, 'white', 6551460347987604190, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 11:00:23.633812+00', '2027-01-03 11:00:23.633812+00', '3 days', '3 days', NULL, NULL, false, 1, '2027-01-02 11:00:23.633812+00', NULL, NULL, NULL, '2026-12-31 11:00:23.275555+00', '2026-12-31 11:00:23.330951+00', NULL, '2026-12-31 11:00:23.633812+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ff4f7234-9d67-48f7-a995-2fda2e524401', 8, 1, 'english', 'official', 2, 'private', 'active', NULL, NULL, NULL, NULL, '{}', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'Ola Świerk', 'Тарас', 'white', NULL, NULL, 'R41nFtyRqdyqLe0u', '2027-01-14 11:00:23.686038+00', NULL, 'B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12', 'B:W13,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,12,15,21', 6, 0, 'black', 9131915601705936555, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 11:00:24.041985+00', '2027-01-03 11:00:24.041985+00', '3 days', '3 days', NULL, NULL, false, 1, '2027-01-02 11:00:24.041985+00', NULL, NULL, NULL, '2026-12-31 11:00:23.686038+00', '2026-12-31 11:00:23.752965+00', NULL, '2026-12-31 11:00:24.041985+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3083b8d6-5266-4f33-9f2d-b7b67c6a97dd', 6, 1, 'chess', 'simple', 2, 'private', 'finished', 'black', 'checkmate', NULL, NULL, '{}', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'Ola Świerk', 'Тарас', 'white', NULL, NULL, 't9REU7LbHemfzqp6', '2027-01-14 11:00:24.090248+00', NULL, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 'rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3', 4, 0, 'white', 3679435772120146504, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 11:00:24.301535+00', NULL, '3 days', '3 days', NULL, NULL, false, 1, NULL, NULL, NULL, NULL, '2026-12-31 11:00:24.090248+00', '2026-12-31 11:00:24.127296+00', '2026-12-31 11:00:24.301535+00', '2026-12-31 11:00:24.301535+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('a504108c-3ce6-4129-9465-e4dc35d6beb1', 9, 1, 'chess', 'simple', 2, 'private', 'active', NULL, NULL, NULL, NULL, '{}', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'Ola Świerk', 'Тарас', 'white', NULL, NULL, 'QtvcyLSQLMmar0uQ', '2027-01-14 11:00:24.477667+00', NULL, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 'rnbqkb1r/pppppppp/5n2/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 7 4', 7, 0, 'black', 3871979283389179328, NULL, NULL, '{"kind": "bank", "seconds": 864000, "increment": 86400}', 'lose', true, '2026-12-31 11:00:24.894961+00', '2027-01-13 11:00:24.755229+00', '13 days 23:59:59.771619', '12 days 23:59:59.860268', NULL, NULL, false, 1, '2027-01-12 11:00:24.755229+00', NULL, NULL, NULL, '2026-12-31 11:00:24.477667+00', '2026-12-31 11:00:24.526848+00', NULL, '2026-12-31 11:00:24.894961+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('a60887af-542f-45a3-a1e8-22164df6ef42', 6, 2, 'chess', 'simple', 2, 'private', 'active', NULL, NULL, NULL, NULL, '{}', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'Ola Świerk', 'Тарас', 'white', NULL, NULL, '2PCYByOjFVPQ6Pej', '2027-01-14 11:00:24.947605+00', NULL, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1', 1, 0, 'black', 8543891676532522653, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, '2026-12-31 11:00:25.363432+00', '2027-01-03 11:00:25.363432+00', '3 days', '3 days', NULL, NULL, false, 1, '2027-01-02 11:00:25.363432+00', NULL, NULL, NULL, '2026-12-31 11:00:24.947605+00', '2026-12-31 11:00:25.027469+00', NULL, '2026-12-31 11:00:25.363432+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('f392ba8f-5274-4cc6-a168-18bcbb5fda8e', 1, 1, 'chess', 'official', 2, 'private', 'finished', 'white', 'imported', NULL, NULL, '{}', NULL, NULL, 'Ola', 'Ewa', NULL, NULL, NULL, NULL, NULL, NULL, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 'rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2', 3, 0, 'black', 1402640251409343494, NULL, NULL, '{"kind": "none"}', 'lose', false, NULL, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '\xdd6f098af0bbe77522c7526194e5a73c', '{"Black": "Ewa", "White": "Ola"}', '2026-12-31 11:00:26.014773+00', NULL, NULL, '2026-12-31 11:00:26.014773+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ad414a2c-1ffe-472a-a01f-6c8c23c5bd7e', 1, 1, 'shashki', 'simple', 2, 'private', 'waiting', NULL, NULL, NULL, NULL, '{}', NULL, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', NULL, 'Ola Świerk', 'black', NULL, NULL, 'cKPtSwzi_bO-RB1J', '2027-01-14 11:00:26.081908+00', NULL, 'W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8', 'W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8', 0, 0, 'white', 2137814454597472308, NULL, NULL, '{"kind": "per_move", "seconds": 259200}', 'lose', true, NULL, NULL, '3 days', '3 days', NULL, NULL, false, 0, '2027-01-14 11:00:26.081908+00', NULL, NULL, NULL, '2026-12-31 11:00:26.081908+00', NULL, NULL, '2026-12-31 11:00:26.081908+00', true, true, false, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games_heartbeat VALUES
	(1, '2026-12-31 11:00:29.656248+00', 1, '366d1c0ed398570a077fa60adf658ccb');
INSERT INTO public.games_membership VALUES
	('organiser', 1, '2026-12-31 10:59:40.353306+00', 'b11611dd-1ded-44b7-aea5-22c9faefcfb2', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8'),
	('member', 2, '2026-12-31 10:59:40.584766+00', 'b11611dd-1ded-44b7-aea5-22c9faefcfb2', '815aef7f-ad18-4134-9d0d-684d4ba76423');
INSERT INTO public.games_message VALUES
	('028d93e6-2b37-4ddd-b669-077130aa7c2d', 'a60887af-542f-45a3-a1e8-22164df6ef42', 1, '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 1, 'Гарної гри!', '2026-12-31 11:00:25.725398+00', false, NULL);
INSERT INTO public.games_move VALUES
	('601525da-5b5a-43e9-b1d0-ae516ab22016', -7377272118687595618, 947902602556434168, '2026-12-31 10:59:51.550551+00', NULL, 1, 3, false, 'black', '12-16', '12-16', 'h6g5', 'W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,16'),
	('8c7a1de9-8e43-4002-80f2-a356405a5d6e', -2663088220898999586, 5804496292402193960, '2026-12-31 10:59:51.750073+00', '3 days', 1, 3, false, 'white', 'c3-d4', 'c3-d4', 'c3d4', 'B:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,e3,g3,d4:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8'),
	('8c7a1de9-8e43-4002-80f2-a356405a5d6e', 2228036108813641845, 216995483921419446, '2026-12-31 10:59:51.815157+00', '3 days', 2, 3, false, 'black', 'f6-e5', 'f6-e5', 'f6e5', 'W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,e3,g3,d4:Be5,b6,d6,h6,a7,c7,e7,g7,b8,d8,f8,h8'),
	('ed1e6a93-ba2a-40f4-9c73-bb1c134eac10', -5341534728696374672, NULL, NULL, NULL, 1, 1, false, 'white', 'd2d4', 'd4', 'd2d4', 'rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1'),
	('ed1e6a93-ba2a-40f4-9c73-bb1c134eac10', -6998585598774147519, NULL, NULL, NULL, 2, 1, false, 'black', 'd7d5', 'd5', 'd7d5', 'rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2'),
	('ed1e6a93-ba2a-40f4-9c73-bb1c134eac10', -3729673242964804574, NULL, NULL, NULL, 3, 1, false, 'white', 'c2c4', 'c4', 'c2c4', 'rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2'),
	('2f57abba-8be4-45f9-bb33-074934e09b4f', 7373314776604007959, 3526270034230823899, '2026-12-31 11:00:20.244454+00', '3 days', 1, 1, false, 'white', 'a2a3', 'a3', 'a2a3', 'rnbqkbnr/pppppppp/8/8/8/P7/1PPPPPPP/RNBQKBNR b KQkq - 0 1'),
	('2f57abba-8be4-45f9-bb33-074934e09b4f', 8754404802781597251, 1197200399731415860, '2026-12-31 11:00:20.313625+00', '3 days', 2, 1, false, 'black', 'a7a5', 'a5', 'a7a5', 'rnbqkbnr/1ppppppp/8/p7/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2'),
	('2f57abba-8be4-45f9-bb33-074934e09b4f', -1910918587372613464, 6730405205916531410, '2026-12-31 11:00:20.365844+00', '3 days', 3, 0, false, 'white', 'a1a2', 'Ra2', 'a1a2', 'rnbqkbnr/1ppppppp/8/p7/8/P7/RPPPPPPP/1NBQKBNR b Kkq - 1 2'),
	('2f57abba-8be4-45f9-bb33-074934e09b4f', -7605450523981950520, 7268940224747980684, '2026-12-31 11:00:20.408064+00', '3 days', 4, 1, false, 'black', 'a5a4', 'a4', 'a5a4', 'rnbqkbnr/1ppppppp/8/8/p7/P7/RPPPPPPP/1NBQKBNR w Kkq - 0 3'),
	('2f57abba-8be4-45f9-bb33-074934e09b4f', 1578727334132248416, 1361927163672549459, '2026-12-31 11:00:20.555634+00', '3 days', 5, 0, false, 'white', 'a2a1', 'Ra1', 'a2a1', 'rnbqkbnr/1ppppppp/8/8/p7/P7/1PPPPPPP/RNBQKBNR b Kkq - 1 3'),
	('2f57abba-8be4-45f9-bb33-074934e09b4f', -7664633892503415032, 7222502971523366186, '2026-12-31 11:00:20.631957+00', '3 days', 6, 0, false, 'black', 'a8a5', 'Ra5', 'a8a5', '1nbqkbnr/1ppppppp/8/r7/p7/P7/1PPPPPPP/RNBQKBNR w Kk - 2 4'),
	('5bc3b70d-3554-4e02-9a68-337253b05578', -9106142844354539853, 6070225154682661907, '2026-12-31 11:00:20.799321+00', '3 days', 1, 1, false, 'white', 'a2a3', 'a3', 'a2a3', 'rnbqkbnr/pppppppp/8/8/8/P7/1PPPPPPP/RNBQKBNR b - - 0 1'),
	('5bc3b70d-3554-4e02-9a68-337253b05578', 8394802011360543274, 7363743743544887554, '2026-12-31 11:00:20.838726+00', '3 days', 2, 1, false, 'black', 'a7a5', 'a5', 'a7a5', 'rnbqkbnr/1ppppppp/8/p7/8/P7/1PPPPPPP/RNBQKBNR w - - 0 2'),
	('5bc3b70d-3554-4e02-9a68-337253b05578', 7085728421478569600, 5796303175422978577, '2026-12-31 11:00:20.870398+00', '3 days', 3, 0, false, 'white', 'a1a2', 'Ra2', 'a1a2', 'rnbqkbnr/1ppppppp/8/p7/8/P7/RPPPPPPP/1NBQKBNR b - - 1 2'),
	('5bc3b70d-3554-4e02-9a68-337253b05578', 4353921383819609546, 5109550980166177369, '2026-12-31 11:00:20.924614+00', '3 days', 4, 1, false, 'black', 'a5a4', 'a4', 'a5a4', 'rnbqkbnr/1ppppppp/8/8/p7/P7/RPPPPPPP/1NBQKBNR w - - 0 3'),
	('5bc3b70d-3554-4e02-9a68-337253b05578', -3565638158697278290, 8093931933983481981, '2026-12-31 11:00:20.969387+00', '3 days', 5, 0, false, 'white', 'a2a1', 'Ra1', 'a2a1', 'rnbqkbnr/1ppppppp/8/8/p7/P7/1PPPPPPP/RNBQKBNR b - - 1 3'),
	('5bc3b70d-3554-4e02-9a68-337253b05578', -7940850235493191908, 3802590503412688162, '2026-12-31 11:00:20.997634+00', '3 days', 6, 0, false, 'black', 'a8a5', 'Ra5', 'a8a5', '1nbqkbnr/1ppppppp/8/r7/p7/P7/1PPPPPPP/RNBQKBNR w - - 2 4'),
	('09ff41b9-8cbe-493d-bbef-f5b61fbddba3', 2572582776147850606, 904762854797861650, '2026-12-31 11:00:21.164361+00', '3 days', 1, 3, false, 'white', 'a3-b4', 'a3-b4', 'a3b4', 'B:Wa1,c1,e1,g1,b2,d2,f2,h2,c3,e3,g3,b4:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8'),
	('09ff41b9-8cbe-493d-bbef-f5b61fbddba3', -1016808767166791688, 6345445236249280629, '2026-12-31 11:00:21.201291+00', '3 days', 2, 3, false, 'black', 'b6-a5', 'b6-a5', 'b6a5', 'W:Wa1,c1,e1,g1,b2,d2,f2,h2,c3,e3,g3,b4:Ba5,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8'),
	('09ff41b9-8cbe-493d-bbef-f5b61fbddba3', -5358833576290694037, 8919086207081904475, '2026-12-31 11:00:21.2826+00', '3 days', 3, 3, false, 'white', 'b2-a3', 'b2-a3', 'b2a3', 'B:Wa1,c1,e1,g1,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8'),
	('09ff41b9-8cbe-493d-bbef-f5b61fbddba3', -7937613345232828911, 7290188285606812481, '2026-12-31 11:00:21.351138+00', '3 days', 4, 3, false, 'black', 'a7-b6', 'a7-b6', 'a7b6', 'W:Wa1,c1,e1,g1,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,b6,d6,f6,h6,c7,e7,g7,b8,d8,f8,h8'),
	('09ff41b9-8cbe-493d-bbef-f5b61fbddba3', 7037510993887392604, 535242665437370525, '2026-12-31 11:00:21.412286+00', '3 days', 5, 3, false, 'white', 'a1-b2', 'a1-b2', 'a1b2', 'B:Wc1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,b6,d6,f6,h6,c7,e7,g7,b8,d8,f8,h8'),
	('09ff41b9-8cbe-493d-bbef-f5b61fbddba3', -1192935264218650418, 8121524911224015525, '2026-12-31 11:00:21.484908+00', '3 days', 6, 3, false, 'black', 'b6-c5', 'b6-c5', 'b6c5', 'W:Wc1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,c5,d6,f6,h6,c7,e7,g7,b8,d8,f8,h8'),
	('aba337f8-f36f-492f-9ae5-cb12c22feff2', -630614473983358634, 4474829759247602076, '2026-12-31 11:00:21.92446+00', '3 days', 1, 1, false, 'white', 'a2a3', 'a3', 'a2a3', 'bqnnrbkr/pppppppp/8/8/8/P7/1PPPPPPP/BQNNRBKR b KQkq - 0 1'),
	('aba337f8-f36f-492f-9ae5-cb12c22feff2', -6102131645156950253, 2341526738731123513, '2026-12-31 11:00:21.975597+00', '3 days', 2, 1, false, 'black', 'a7a5', 'a5', 'a7a5', 'bqnnrbkr/1ppppppp/8/p7/8/P7/1PPPPPPP/BQNNRBKR w KQkq - 0 2'),
	('aba337f8-f36f-492f-9ae5-cb12c22feff2', 1010216380538710965, 2788400882528773227, '2026-12-31 11:00:22.056295+00', '3 days', 3, 1, false, 'white', 'a3a4', 'a4', 'a3a4', 'bqnnrbkr/1ppppppp/8/p7/P7/8/1PPPPPPP/BQNNRBKR b KQkq - 0 2'),
	('aba337f8-f36f-492f-9ae5-cb12c22feff2', -5831859470939203758, 1142083259619606452, '2026-12-31 11:00:22.138697+00', '3 days', 4, 1, false, 'black', 'b7b5', 'b5', 'b7b5', 'bqnnrbkr/2pppppp/8/pp6/P7/8/1PPPPPPP/BQNNRBKR w KQkq - 0 3'),
	('aba337f8-f36f-492f-9ae5-cb12c22feff2', 7905739453604106268, 3814046068359401255, '2026-12-31 11:00:22.190786+00', '3 days', 5, 1, false, 'white', 'a4b5', 'axb5', 'a4b5:b5', 'bqnnrbkr/2pppppp/8/pP6/8/8/1PPPPPPP/BQNNRBKR b KQkq - 0 3'),
	('aba337f8-f36f-492f-9ae5-cb12c22feff2', 4722350567492105053, 4405530888127361699, '2026-12-31 11:00:22.273634+00', '3 days', 6, 1, false, 'black', 'a5a4', 'a4', 'a5a4', 'bqnnrbkr/2pppppp/8/1P6/p7/8/1PPPPPPP/BQNNRBKR w KQkq - 0 4'),
	('23281012-fd49-401f-949d-070e22a409ef', 2572582776147850606, 2446924291744169099, '2026-12-31 11:00:22.466773+00', '3 days', 1, 3, false, 'white', 'a3-b4', 'a3-b4', 'a3b4', 'B:Wa1,c1,e1,g1,b2,d2,f2,h2,c3,e3,g3,b4:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8'),
	('23281012-fd49-401f-949d-070e22a409ef', -1016808767166791688, 7870098889091830502, '2026-12-31 11:00:22.526179+00', '3 days', 2, 3, false, 'black', 'b6-a5', 'b6-a5', 'b6a5', 'W:Wa1,c1,e1,g1,b2,d2,f2,h2,c3,e3,g3,b4:Ba5,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8'),
	('23281012-fd49-401f-949d-070e22a409ef', -5358833576290694037, 8592277726298034055, '2026-12-31 11:00:22.590398+00', '3 days', 3, 3, false, 'white', 'b2-a3', 'b2-a3', 'b2a3', 'B:Wa1,c1,e1,g1,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8'),
	('23281012-fd49-401f-949d-070e22a409ef', -7937613345232828911, 249991747132434648, '2026-12-31 11:00:22.649609+00', '3 days', 4, 3, false, 'black', 'a7-b6', 'a7-b6', 'a7b6', 'W:Wa1,c1,e1,g1,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,b6,d6,f6,h6,c7,e7,g7,b8,d8,f8,h8'),
	('23281012-fd49-401f-949d-070e22a409ef', 7037510993887392604, 3724280242620767031, '2026-12-31 11:00:22.710275+00', '3 days', 5, 3, false, 'white', 'a1-b2', 'a1-b2', 'a1b2', 'B:Wc1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,b6,d6,f6,h6,c7,e7,g7,b8,d8,f8,h8'),
	('23281012-fd49-401f-949d-070e22a409ef', -1192935264218650418, 3193540416295424116, '2026-12-31 11:00:22.765475+00', '3 days', 6, 3, false, 'black', 'b6-c5', 'b6-c5', 'b6c5', 'W:Wc1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,c5,d6,f6,h6,c7,e7,g7,b8,d8,f8,h8'),
	('c7f0a360-4871-42de-96b3-7b00dfc2750b', 2572582776147850606, 8219791594368506902, '2026-12-31 11:00:22.961836+00', '3 days', 1, 3, false, 'white', 'a3-b4', 'a3-b4', 'a3b4', 'B:Wa1,c1,e1,g1,b2,d2,f2,h2,c3,e3,g3,b4:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8'),
	('c7f0a360-4871-42de-96b3-7b00dfc2750b', -1016808767166791688, 7999920149263216672, '2026-12-31 11:00:23.023096+00', '3 days', 2, 3, false, 'black', 'b6-a5', 'b6-a5', 'b6a5', 'W:Wa1,c1,e1,g1,b2,d2,f2,h2,c3,e3,g3,b4:Ba5,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8'),
	('c7f0a360-4871-42de-96b3-7b00dfc2750b', -5358833576290694037, 2100762893053619312, '2026-12-31 11:00:23.077497+00', '3 days', 3, 3, false, 'white', 'b2-a3', 'b2-a3', 'b2a3', 'B:Wa1,c1,e1,g1,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8'),
	('c7f0a360-4871-42de-96b3-7b00dfc2750b', -7937613345232828911, 3422876092324074718, '2026-12-31 11:00:23.120661+00', '3 days', 4, 3, false, 'black', 'a7-b6', 'a7-b6', 'a7b6', 'W:Wa1,c1,e1,g1,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,b6,d6,f6,h6,c7,e7,g7,b8,d8,f8,h8'),
	('c7f0a360-4871-42de-96b3-7b00dfc2750b', 7037510993887392604, 7154155545555059825, '2026-12-31 11:00:23.168507+00', '3 days', 5, 3, false, 'white', 'a1-b2', 'a1-b2', 'a1b2', 'B:Wc1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,b6,d6,f6,h6,c7,e7,g7,b8,d8,f8,h8'),
	('c7f0a360-4871-42de-96b3-7b00dfc2750b', -1192935264218650418, 8030973991773788182, '2026-12-31 11:00:23.21352+00', '3 days', 6, 3, false, 'black', 'b6-c5', 'b6-c5', 'b6c5', 'W:Wc1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3,b4:Ba5,c5,d6,f6,h6,c7,e7,g7,b8,d8,f8,h8'),
	('40d4a2e7-3600-4319-881f-0727bca84bef', -2803727382690136198, 3248430233637847063, '2026-12-31 11:00:23.387536+00', '3 days', 1, 3, false, 'white', '31-26', '31-26', 'b4a5', 'B:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20'),
	('40d4a2e7-3600-4319-881f-0727bca84bef', -7038985249975039926, 7904984512224703270, '2026-12-31 11:00:23.438077+00', '3 days', 2, 3, false, 'black', '16-21', '16-21', 'a7b6', 'W:W26,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,21'),
	('40d4a2e7-3600-4319-881f-0727bca84bef', -3353500754246945789, 5890754389434507714, '2026-12-31 11:00:23.478214+00', '3 days', 3, 3, false, 'white', '32-27', '32-27', 'd4c5', 'B:W26,27,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,21'),
	('40d4a2e7-3600-4319-881f-0727bca84bef', -3287778179369246780, 8948040455599580831, '2026-12-31 11:00:23.538487+00', '3 days', 4, 3, false, 'black', '21x32', '21x32', 'b6d4:c5', 'W:W26,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20,32'),
	('40d4a2e7-3600-4319-881f-0727bca84bef', 6101953082923311799, 7686208188701397247, '2026-12-31 11:00:23.591781+00', '3 days', 5, 3, false, 'white', '37x28', '37x28', 'c3e5:d4', 'B:W26,28,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19,20'),
	('40d4a2e7-3600-4319-881f-0727bca84bef', 531710581145312846, 1721865289047104743, '2026-12-31 11:00:23.633812+00', '3 days', 6, 3, false, 'black', '11-16', '11-16', 'b8a7', 'W:W26,28,33,34,35,36,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,12,13,14,15,16,17,18,19,20'),
	('ff4f7234-9d67-48f7-a995-2fda2e524401', 5968580689215304159, 8216178666697219118, '2026-12-31 11:00:23.804883+00', '3 days', 1, 3, false, 'black', '10-14', '10-14', 'd6c5', 'W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,11,12,14'),
	('ff4f7234-9d67-48f7-a995-2fda2e524401', -1679310668039337761, 7554326301926360298, '2026-12-31 11:00:23.859796+00', '3 days', 2, 3, false, 'white', '21-17', '21-17', 'a3b4', 'B:W17,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,11,12,14'),
	('ff4f7234-9d67-48f7-a995-2fda2e524401', -7659639316674475896, 4776821793504285717, '2026-12-31 11:00:23.904266+00', '3 days', 3, 3, false, 'black', '14x21', '14x21', 'c5a3:b4', 'W:W22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,11,12,21'),
	('ff4f7234-9d67-48f7-a995-2fda2e524401', 263025874671747892, 2572274058903911783, '2026-12-31 11:00:23.946312+00', '3 days', 4, 3, false, 'white', '22-17', '22-17', 'c3b4', 'B:W17,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,11,12,21'),
	('ff4f7234-9d67-48f7-a995-2fda2e524401', 4300400033228188359, 2530311841708748013, '2026-12-31 11:00:23.987352+00', '3 days', 5, 3, false, 'black', '11-15', '11-15', 'f6e5', 'W:W17,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,12,15,21'),
	('ff4f7234-9d67-48f7-a995-2fda2e524401', -8682323576589054916, 6727209012651694515, '2026-12-31 11:00:24.041985+00', '3 days', 6, 3, false, 'white', '17-13', '17-13', 'b4a5', 'B:W13,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,12,15,21'),
	('3083b8d6-5266-4f33-9f2d-b7b67c6a97dd', -8356932671909070351, 3940738509044650838, '2026-12-31 11:00:24.17481+00', '3 days', 1, 1, false, 'white', 'f2f3', 'f3', 'f2f3', 'rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1'),
	('3083b8d6-5266-4f33-9f2d-b7b67c6a97dd', 2008069122110396650, 143395042098034981, '2026-12-31 11:00:24.215267+00', '3 days', 2, 1, false, 'black', 'e7e5', 'e5', 'e7e5', 'rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2'),
	('3083b8d6-5266-4f33-9f2d-b7b67c6a97dd', -4848699209439149066, 8038924413603149315, '2026-12-31 11:00:24.259023+00', '3 days', 3, 1, false, 'white', 'g2g4', 'g4', 'g2g4', 'rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2'),
	('3083b8d6-5266-4f33-9f2d-b7b67c6a97dd', 1673598184190919229, 915218834891364955, '2026-12-31 11:00:24.301535+00', '3 days', 4, 0, false, 'black', 'd8h4', 'Qh4#', 'd8h4', 'rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3'),
	('a504108c-3ce6-4129-9465-e4dc35d6beb1', 4718470088345016877, 6841222925327130109, '2026-12-31 11:00:24.572191+00', '10 days', 1, 0, false, 'white', 'g1f3', 'Nf3', 'g1f3', 'rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1'),
	('a504108c-3ce6-4129-9465-e4dc35d6beb1', 2262893784495597144, 7475426164851901855, '2026-12-31 11:00:24.643106+00', '10 days', 2, 0, false, 'black', 'g8f6', 'Nf6', 'g8f6', 'rnbqkb1r/pppppppp/5n2/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2'),
	('a504108c-3ce6-4129-9465-e4dc35d6beb1', 5280900999041326019, 6509872935324657024, '2026-12-31 11:00:24.698441+00', '10 days 23:59:59.954657', 3, 0, false, 'white', 'f3g1', 'Ng1', 'f3g1', 'rnbqkb1r/pppppppp/5n2/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 3 2'),
	('a504108c-3ce6-4129-9465-e4dc35d6beb1', 4463162301483058847, 4598006675800782203, '2026-12-31 11:00:24.731696+00', '10 days 23:59:59.929085', 4, 0, false, 'black', 'f6g8', 'Ng8', 'f6g8', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 4 3'),
	('a504108c-3ce6-4129-9465-e4dc35d6beb1', 4718470088345016877, 5133430542079761042, '2026-12-31 11:00:24.791245+00', '11 days 23:59:59.899322', 5, 0, false, 'white', 'g1f3', 'Nf3', 'g1f3', 'rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 5 3'),
	('a504108c-3ce6-4129-9465-e4dc35d6beb1', 2262893784495597144, 6906129937529158997, '2026-12-31 11:00:24.826807+00', '11 days 23:59:59.89583', 6, 0, false, 'black', 'g8f6', 'Nf6', 'g8f6', 'rnbqkb1r/pppppppp/5n2/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 6 4'),
	('a504108c-3ce6-4129-9465-e4dc35d6beb1', 5280900999041326019, 281552566291689143, '2026-12-31 11:00:24.894961+00', '12 days 23:59:59.839773', 7, 0, false, 'white', 'f3g1', 'Ng1', 'f3g1', 'rnbqkb1r/pppppppp/5n2/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 7 4'),
	('a60887af-542f-45a3-a1e8-22164df6ef42', 4470815011534729002, 510470429027345955, '2026-12-31 11:00:25.084909+00', '3 days', 1, 1, false, 'white', 'e2e4', 'e4', 'e2e4', 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1'),
	('f392ba8f-5274-4cc6-a168-18bcbb5fda8e', -5341534728696374672, NULL, NULL, NULL, 1, 1, false, 'white', 'd2d4', 'd4', 'd2d4', 'rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1'),
	('f392ba8f-5274-4cc6-a168-18bcbb5fda8e', -6998585598774147519, NULL, NULL, NULL, 2, 1, false, 'black', 'd7d5', 'd5', 'd7d5', 'rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2'),
	('f392ba8f-5274-4cc6-a168-18bcbb5fda8e', -3729673242964804574, NULL, NULL, NULL, 3, 1, false, 'white', 'c2c4', 'c4', 'c2c4', 'rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2');
INSERT INTO public.games_newsitem VALUES
	('e8cc3688-b66b-45d6-8f8b-2eba11892ecf', 6, 'finished', '2026-12-31 10:59:41.14527+00', 'c781e6e2-77c8-40f6-a189-91c8885e1368', 'black', '{"winner": "white", "termination": "resignation"}', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8'),
	('d1a9247f-8dba-44f8-8d6c-bea57f8795ca', 10, 'tournament_started', '2026-12-31 10:59:43.677372+00', NULL, NULL, '{"stage": 1, "tournament": {"id": "9aeba922-4e1f-4204-b391-25a9703373e2", "name": "Winter cup"}}', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8'),
	('fab64b01-16ec-4c1f-982e-2d8765057b56', 8, 'tournament_started', '2026-12-31 10:59:43.677372+00', NULL, NULL, '{"stage": 1, "tournament": {"id": "9aeba922-4e1f-4204-b391-25a9703373e2", "name": "Winter cup"}}', '815aef7f-ad18-4134-9d0d-684d4ba76423'),
	('24dd8152-9a97-4205-bd7b-775a9d48eaba', 17, 'tournament_started', '2026-12-31 10:59:45.592866+00', NULL, NULL, '{"bye": false, "round": 1, "stage": 1, "tournament": {"id": "9103fa76-7dbf-403c-a14f-db1b35e66716", "name": "Winter cup"}}', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8'),
	('12e62027-9a81-435a-8a46-63289fdbef3f', 14, 'tournament_started', '2026-12-31 10:59:45.592866+00', NULL, NULL, '{"bye": false, "round": 1, "stage": 1, "tournament": {"id": "9103fa76-7dbf-403c-a14f-db1b35e66716", "name": "Winter cup"}}', '815aef7f-ad18-4134-9d0d-684d4ba76423'),
	('122ab0f3-40bd-4085-b140-37169dfcc02f', 19, 'finished', '2026-12-31 10:59:45.657717+00', 'a650ce12-e623-4b10-8ca5-3a07345ff08a', 'black', '{"winner": "white", "termination": "resignation"}', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8'),
	('b68ea9fe-2ad9-41cb-bf83-17386719cf6f', 20, 'tournament_won', '2026-12-31 10:59:47.805715+00', NULL, NULL, '{"corrected": false, "tournament": {"id": "9aeba922-4e1f-4204-b391-25a9703373e2", "name": "Winter cup"}}', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8'),
	('21e51ba8-db88-4a5a-a5eb-1d7c6e3e8570', 16, 'tournament_finished', '2026-12-31 10:59:47.805715+00', NULL, NULL, '{"corrected": false, "tournament": {"id": "9aeba922-4e1f-4204-b391-25a9703373e2", "name": "Winter cup"}}', '815aef7f-ad18-4134-9d0d-684d4ba76423'),
	('41597924-5e83-4c02-a583-b7e7f88ee091', 22, 'finished', '2026-12-31 10:59:47.990621+00', 'f52d8812-7db1-4e69-8c20-64f58bb0c0c2', 'black', '{"winner": "white", "termination": "resignation"}', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8'),
	('4374ff3a-4af2-4ed0-ba39-125e37be9af9', 26, 'tournament_round', '2026-12-31 10:59:49.930359+00', NULL, NULL, '{"bye": false, "round": 2, "stage": 1, "tournament": {"id": "9103fa76-7dbf-403c-a14f-db1b35e66716", "name": "Winter cup"}}', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8'),
	('31395a6f-1a13-465a-a8a6-3472b738e514', 21, 'tournament_round', '2026-12-31 10:59:49.930359+00', NULL, NULL, '{"bye": false, "round": 2, "stage": 1, "tournament": {"id": "9103fa76-7dbf-403c-a14f-db1b35e66716", "name": "Winter cup"}}', '815aef7f-ad18-4134-9d0d-684d4ba76423'),
	('112b22bb-16c1-4988-8899-1266d3b3d51f', 27, 'finished', '2026-12-31 10:59:51.864712+00', '8c7a1de9-8e43-4002-80f2-a356405a5d6e', 'white', '{"winner": "black", "termination": "resignation"}', '815aef7f-ad18-4134-9d0d-684d4ba76423'),
	('db801610-dd1f-42d7-b9b5-db40fb374316', 71, 'finished', '2026-12-31 11:00:24.301535+00', '3083b8d6-5266-4f33-9f2d-b7b67c6a97dd', 'black', '{"winner": "black", "termination": "checkmate"}', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4'),
	('5a17bc7b-c87e-4cab-b76e-d93fe0a01b7a', 75, 'takeback_accepted', '2026-12-31 11:00:25.363432+00', 'a60887af-542f-45a3-a1e8-22164df6ef42', 'white', '{"to_ply": 1, "withdrawn": ["c5"]}', '9a414f88-963e-4b64-95ff-9d80e2fb3fda');
INSERT INTO public.games_note VALUES
	('a60887af-542f-45a3-a1e8-22164df6ef42', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'Uwaga na f7');
INSERT INTO public.games_outage VALUES
	(1, '2026-12-31 10:59:20.02046+00', '2026-12-31 10:59:40.158297+00');
INSERT INTO public.games_pairing VALUES
	(1, 1, 1, 1, 1, 0, NULL, false, 'white', false, '815aef7f-ad18-4134-9d0d-684d4ba76423', 'a650ce12-e623-4b10-8ca5-3a07345ff08a', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '9aeba922-4e1f-4204-b391-25a9703373e2'),
	(2, 1, 1, 1, 1, 0, NULL, false, 'white', false, '815aef7f-ad18-4134-9d0d-684d4ba76423', 'f52d8812-7db1-4e69-8c20-64f58bb0c0c2', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '9103fa76-7dbf-403c-a14f-db1b35e66716'),
	(3, 1, 1, 2, 1, 0, NULL, false, NULL, false, '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '4e1e005f-34cf-4ac0-88e9-080bbe1e02ca', '815aef7f-ad18-4134-9d0d-684d4ba76423', '9103fa76-7dbf-403c-a14f-db1b35e66716');
INSERT INTO public.games_plan VALUES
	('a60887af-542f-45a3-a1e8-22164df6ef42', 'white', '[["e7e5", "g1f3"]]', '[["e5", "Nf3"]]');
INSERT INTO public.games_player VALUES
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'Ewa', 'en', '[]', NULL, '00:00:00', 0, '2026-12-31 10:59:40.167493+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('815aef7f-ad18-4134-9d0d-684d4ba76423', 'Іван', 'en', '[]', NULL, '00:00:00', 0, '2026-12-31 10:59:40.286215+00', NULL, NULL, NULL, NULL, '2027-01-30 11:00:09+00', '2027-02-06 11:00:09+00', NULL, NULL, NULL, NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'Ola Świerk', 'pl', '[]', NULL, '00:00:00', 0, '2026-12-31 11:00:19.459362+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'Тарас', 'uk', '[]', NULL, '00:00:00', 0, '2026-12-31 11:00:19.563616+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games_privatework VALUES
	(37, 0, 0, NULL, NULL, 0, '4377d5df-cd20-43e2-9d58-fd63d2f44681', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 1),
	(39, 0, 0, NULL, NULL, 0, 'ed1e6a93-ba2a-40f4-9c73-bb1c134eac10', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 1),
	(88, 1, 1, NULL, NULL, 0, 'a60887af-542f-45a3-a1e8-22164df6ef42', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 0);
INSERT INTO public.games_rating VALUES
	(1662.310893906298, 290.31896371798047, 0.05999967537233814, 1, '2026-12-31 10:59:41.14527+00', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'ad227952-4567-42de-bf39-ff1ea06615e3'),
	(1337.689106093702, 290.31896371798047, 0.05999967537233814, 1, '2026-12-31 10:59:41.14527+00', '815aef7f-ad18-4134-9d0d-684d4ba76423', 'ad227952-4567-42de-bf39-ff1ea06615e3');
INSERT INTO public.games_ratinglist VALUES
	('ad227952-4567-42de-bf39-ff1ea06615e3', 'chess', NULL, NULL, 'b11611dd-1ded-44b7-aea5-22c9faefcfb2');
INSERT INTO public.games_ratingstep VALUES
	(1, '2026-12-31 10:59:41.14527+00', 1, 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1, 'c781e6e2-77c8-40f6-a189-91c8885e1368', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'ad227952-4567-42de-bf39-ff1ea06615e3'),
	(2, '2026-12-31 10:59:41.14527+00', 0, 1337.689106093702, 290.31896371798047, 0.05999967537233814, 1, 'c781e6e2-77c8-40f6-a189-91c8885e1368', '815aef7f-ad18-4134-9d0d-684d4ba76423', 'ad227952-4567-42de-bf39-ff1ea06615e3');
INSERT INTO public.games_report VALUES
	('c9b9b026-6da9-485e-95e9-ccf697407e76', 1, 'other', 'Так швидко?', 'open', NULL, '2026-12-31 11:00:25.851069+00', NULL, '3083b8d6-5266-4f33-9f2d-b7b67c6a97dd', '9a414f88-963e-4b64-95ff-9d80e2fb3fda');
INSERT INTO public.games_resultchange VALUES
	(5, NULL, '2026-12-31 11:00:24.301535+00', '3083b8d6-5266-4f33-9f2d-b7b67c6a97dd');
INSERT INTO public.games_searchtext VALUES
	('c781e6e2-77c8-40f6-a189-91c8885e1368', '{001a5d0b-7e4a-4ffa-87e4-7badc24d85e8,815aef7f-ad18-4134-9d0d-684d4ba76423}', 'ewa іван'),
	('a650ce12-e623-4b10-8ca5-3a07345ff08a', '{001a5d0b-7e4a-4ffa-87e4-7badc24d85e8,815aef7f-ad18-4134-9d0d-684d4ba76423}', 'ewa іван winter cup'),
	('f52d8812-7db1-4e69-8c20-64f58bb0c0c2', '{001a5d0b-7e4a-4ffa-87e4-7badc24d85e8,815aef7f-ad18-4134-9d0d-684d4ba76423}', 'ewa іван winter cup'),
	('4e1e005f-34cf-4ac0-88e9-080bbe1e02ca', '{815aef7f-ad18-4134-9d0d-684d4ba76423,001a5d0b-7e4a-4ffa-87e4-7badc24d85e8}', 'іван ewa winter cup'),
	('601525da-5b5a-43e9-b1d0-ae516ab22016', '{001a5d0b-7e4a-4ffa-87e4-7badc24d85e8}', 'ewa computer level 1'),
	('8c7a1de9-8e43-4002-80f2-a356405a5d6e', '{001a5d0b-7e4a-4ffa-87e4-7badc24d85e8,815aef7f-ad18-4134-9d0d-684d4ba76423}', 'ewa іван'),
	('4377d5df-cd20-43e2-9d58-fd63d2f44681', '{001a5d0b-7e4a-4ffa-87e4-7badc24d85e8,815aef7f-ad18-4134-9d0d-684d4ba76423}', 'ewa іван'),
	('ed1e6a93-ba2a-40f4-9c73-bb1c134eac10', '{001a5d0b-7e4a-4ffa-87e4-7badc24d85e8}', '?'),
	('2f57abba-8be4-45f9-bb33-074934e09b4f', '{f87e7833-f0b5-4e1b-a4fa-650cbeab36c4,9a414f88-963e-4b64-95ff-9d80e2fb3fda}', 'ola swierk тарас'),
	('5bc3b70d-3554-4e02-9a68-337253b05578', '{f87e7833-f0b5-4e1b-a4fa-650cbeab36c4,9a414f88-963e-4b64-95ff-9d80e2fb3fda}', 'ola swierk тарас'),
	('09ff41b9-8cbe-493d-bbef-f5b61fbddba3', '{f87e7833-f0b5-4e1b-a4fa-650cbeab36c4,9a414f88-963e-4b64-95ff-9d80e2fb3fda}', 'ola swierk тарас'),
	('aba337f8-f36f-492f-9ae5-cb12c22feff2', '{f87e7833-f0b5-4e1b-a4fa-650cbeab36c4,9a414f88-963e-4b64-95ff-9d80e2fb3fda}', 'ola swierk тарас'),
	('23281012-fd49-401f-949d-070e22a409ef', '{f87e7833-f0b5-4e1b-a4fa-650cbeab36c4,9a414f88-963e-4b64-95ff-9d80e2fb3fda}', 'ola swierk тарас'),
	('c7f0a360-4871-42de-96b3-7b00dfc2750b', '{f87e7833-f0b5-4e1b-a4fa-650cbeab36c4,9a414f88-963e-4b64-95ff-9d80e2fb3fda}', 'ola swierk тарас'),
	('40d4a2e7-3600-4319-881f-0727bca84bef', '{f87e7833-f0b5-4e1b-a4fa-650cbeab36c4,9a414f88-963e-4b64-95ff-9d80e2fb3fda}', 'ola swierk тарас'),
	('ff4f7234-9d67-48f7-a995-2fda2e524401', '{f87e7833-f0b5-4e1b-a4fa-650cbeab36c4,9a414f88-963e-4b64-95ff-9d80e2fb3fda}', 'ola swierk тарас'),
	('3083b8d6-5266-4f33-9f2d-b7b67c6a97dd', '{f87e7833-f0b5-4e1b-a4fa-650cbeab36c4,9a414f88-963e-4b64-95ff-9d80e2fb3fda}', 'ola swierk тарас'),
	('a504108c-3ce6-4129-9465-e4dc35d6beb1', '{f87e7833-f0b5-4e1b-a4fa-650cbeab36c4,9a414f88-963e-4b64-95ff-9d80e2fb3fda}', 'ola swierk тарас'),
	('a60887af-542f-45a3-a1e8-22164df6ef42', '{f87e7833-f0b5-4e1b-a4fa-650cbeab36c4,9a414f88-963e-4b64-95ff-9d80e2fb3fda}', 'ola swierk тарас'),
	('f392ba8f-5274-4cc6-a168-18bcbb5fda8e', '{f87e7833-f0b5-4e1b-a4fa-650cbeab36c4}', 'ola ewa'),
	('ad414a2c-1ffe-472a-a01f-6c8c23c5bd7e', '{f87e7833-f0b5-4e1b-a4fa-650cbeab36c4}', 'ola swierk');
INSERT INTO public.games_seat VALUES
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'c781e6e2-77c8-40f6-a189-91c8885e1368', 5, 'chess', 'finished', false, '2026-12-31 10:59:41.14527+00', 'win', false, '815aef7f-ad18-4134-9d0d-684d4ba76423', 'white', NULL),
	('815aef7f-ad18-4134-9d0d-684d4ba76423', 'c781e6e2-77c8-40f6-a189-91c8885e1368', 5, 'chess', 'finished', false, '2026-12-31 10:59:41.14527+00', 'loss', false, '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'black', NULL),
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'a650ce12-e623-4b10-8ca5-3a07345ff08a', 18, 'chess', 'finished', false, '2026-12-31 10:59:45.657717+00', 'win', false, '815aef7f-ad18-4134-9d0d-684d4ba76423', 'white', '9aeba922-4e1f-4204-b391-25a9703373e2'),
	('815aef7f-ad18-4134-9d0d-684d4ba76423', 'a650ce12-e623-4b10-8ca5-3a07345ff08a', 15, 'chess', 'finished', false, '2026-12-31 10:59:45.657717+00', 'loss', false, '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'black', '9aeba922-4e1f-4204-b391-25a9703373e2'),
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'f52d8812-7db1-4e69-8c20-64f58bb0c0c2', 21, 'chess', 'finished', false, '2026-12-31 10:59:47.990621+00', 'win', false, '815aef7f-ad18-4134-9d0d-684d4ba76423', 'white', '9103fa76-7dbf-403c-a14f-db1b35e66716'),
	('815aef7f-ad18-4134-9d0d-684d4ba76423', 'f52d8812-7db1-4e69-8c20-64f58bb0c0c2', 17, 'chess', 'finished', false, '2026-12-31 10:59:47.990621+00', 'loss', false, '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'black', '9103fa76-7dbf-403c-a14f-db1b35e66716'),
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '601525da-5b5a-43e9-b1d0-ae516ab22016', 29, 'english', 'active', true, NULL, NULL, false, 'fbcf183a-e99e-5539-87ad-b36d1c7c32c7', 'white', NULL),
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '8c7a1de9-8e43-4002-80f2-a356405a5d6e', 34, 'shashki', 'finished', false, '2026-12-31 10:59:51.864712+00', 'loss', false, '815aef7f-ad18-4134-9d0d-684d4ba76423', 'white', NULL),
	('815aef7f-ad18-4134-9d0d-684d4ba76423', '8c7a1de9-8e43-4002-80f2-a356405a5d6e', 26, 'shashki', 'finished', false, '2026-12-31 10:59:51.864712+00', 'win', false, '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'black', NULL),
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'ed1e6a93-ba2a-40f4-9c73-bb1c134eac10', 38, 'chess', 'finished', false, NULL, 'imported', true, NULL, NULL, NULL),
	('815aef7f-ad18-4134-9d0d-684d4ba76423', '4e1e005f-34cf-4ac0-88e9-080bbe1e02ca', 29, 'chess', 'active', true, NULL, NULL, false, '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'white', '9103fa76-7dbf-403c-a14f-db1b35e66716'),
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '4e1e005f-34cf-4ac0-88e9-080bbe1e02ca', 41, 'chess', 'active', false, NULL, NULL, false, '815aef7f-ad18-4134-9d0d-684d4ba76423', 'black', '9103fa76-7dbf-403c-a14f-db1b35e66716'),
	('001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '4377d5df-cd20-43e2-9d58-fd63d2f44681', 42, 'chess', 'active', true, NULL, NULL, false, '815aef7f-ad18-4134-9d0d-684d4ba76423', 'white', NULL),
	('815aef7f-ad18-4134-9d0d-684d4ba76423', '4377d5df-cd20-43e2-9d58-fd63d2f44681', 30, 'chess', 'active', false, NULL, NULL, false, '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', 'black', NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '2f57abba-8be4-45f9-bb33-074934e09b4f', 8, 'chess', 'active', true, NULL, NULL, false, '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'white', NULL),
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', '2f57abba-8be4-45f9-bb33-074934e09b4f', 7, 'chess', 'active', false, NULL, NULL, false, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'black', NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '5bc3b70d-3554-4e02-9a68-337253b05578', 16, 'antichess', 'active', true, NULL, NULL, false, '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'white', NULL),
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', '5bc3b70d-3554-4e02-9a68-337253b05578', 14, 'antichess', 'active', false, NULL, NULL, false, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'black', NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '09ff41b9-8cbe-493d-bbef-f5b61fbddba3', 24, 'shashki', 'active', true, NULL, NULL, false, '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'white', NULL),
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', '09ff41b9-8cbe-493d-bbef-f5b61fbddba3', 21, 'shashki', 'active', false, NULL, NULL, false, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'black', NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'aba337f8-f36f-492f-9ae5-cb12c22feff2', 32, 'chess960', 'active', true, NULL, NULL, false, '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'white', NULL),
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'aba337f8-f36f-492f-9ae5-cb12c22feff2', 28, 'chess960', 'active', false, NULL, NULL, false, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'black', NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '23281012-fd49-401f-949d-070e22a409ef', 40, 'brazilian', 'active', true, NULL, NULL, false, '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'white', NULL),
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', '23281012-fd49-401f-949d-070e22a409ef', 35, 'brazilian', 'active', false, NULL, NULL, false, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'black', NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'c7f0a360-4871-42de-96b3-7b00dfc2750b', 48, 'poddavki', 'active', true, NULL, NULL, false, '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'white', NULL),
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'c7f0a360-4871-42de-96b3-7b00dfc2750b', 42, 'poddavki', 'active', false, NULL, NULL, false, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'black', NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '40d4a2e7-3600-4319-881f-0727bca84bef', 56, 'international', 'active', true, NULL, NULL, false, '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'white', NULL),
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', '40d4a2e7-3600-4319-881f-0727bca84bef', 49, 'international', 'active', false, NULL, NULL, false, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'black', NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'ff4f7234-9d67-48f7-a995-2fda2e524401', 64, 'english', 'active', false, NULL, NULL, false, '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'white', NULL),
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'ff4f7234-9d67-48f7-a995-2fda2e524401', 56, 'english', 'active', true, NULL, NULL, false, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'black', NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '3083b8d6-5266-4f33-9f2d-b7b67c6a97dd', 70, 'chess', 'finished', false, '2026-12-31 11:00:24.301535+00', 'loss', false, '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'white', NULL),
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', '3083b8d6-5266-4f33-9f2d-b7b67c6a97dd', 61, 'chess', 'finished', false, '2026-12-31 11:00:24.301535+00', 'win', false, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'black', NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'a504108c-3ce6-4129-9465-e4dc35d6beb1', 80, 'chess', 'active', false, NULL, NULL, false, '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'white', NULL),
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'a504108c-3ce6-4129-9465-e4dc35d6beb1', 69, 'chess', 'active', true, NULL, NULL, false, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'black', NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'a60887af-542f-45a3-a1e8-22164df6ef42', 86, 'chess', 'active', false, NULL, NULL, false, '9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'white', NULL),
	('9a414f88-963e-4b64-95ff-9d80e2fb3fda', 'a60887af-542f-45a3-a1e8-22164df6ef42', 74, 'chess', 'active', true, NULL, NULL, false, 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'black', NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'f392ba8f-5274-4cc6-a168-18bcbb5fda8e', 90, 'chess', 'finished', false, NULL, 'imported', true, NULL, NULL, NULL),
	('f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', 'ad414a2c-1ffe-472a-a01f-6c8c23c5bd7e', 91, 'shashki', 'waiting', false, NULL, NULL, false, NULL, 'black', NULL);
INSERT INTO public.games_standing VALUES
	(1, 1, 1, 1, 1, 1, 1, 1, 0, 1, '9aeba922-4e1f-4204-b391-25a9703373e2'),
	(2, 1, 1, 2, 2, 1, 0, 0, 0, 2, '9aeba922-4e1f-4204-b391-25a9703373e2'),
	(3, 1, 1, 1, 1, 1, 1, 1, 0, 3, '9103fa76-7dbf-403c-a14f-db1b35e66716'),
	(4, 1, 1, 2, 2, 1, 0, 0, 0, 4, '9103fa76-7dbf-403c-a14f-db1b35e66716');
INSERT INTO public.games_storedanswer VALUES
	('\x8d99ab580a6439d3893e4943bfce694e56168c5a8f4c5d3c319776602941b8fe', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '\x973747d853d98c8d2dab0ba2db8ea68cffb1a70ba7bfe6b0cea9b9d344e57424', '\xb11a455eab81e073496a3a65b3c2da25740086e54dedaeb479e435628b4355a4f86d55b12f6fc7047f629e6525947a6f01f0899c9dfbb8497b44f9b0578b34a76748cfbdb8ba6cf898d6c98e3a4e229487dfb5518ded596e28460e99ab5e1171e4b268c2ba31fff9c182035c61739e7d8e5a5697186915bab2fef9ecc4207bb3796a159d6fad7ee85e622bbaf95d21c9a80fb36c13aa8a81f4444750436fe3c9c5539e12ad930b94d39ae6be8f8e00df26217ec14e70dad2507ff3baef0b01e1886d1e344ad8fd38afa2cbbe4b380630ad7a54a4919292e7015ca797f487a4b153c1db91f9c6843f29ec873ff84938a09ba132b0ee72a75bdfae448c1b259e889c78e95d9ba2bb01e98a73faa3bd468b7af2a98d4182ba32af7a6330fe6b0442d2be3336232488a0cb927befb5ecb2d578e08022652aea84d0444759b0de72a4cb29bec0d2485136190db7200e125508c7bed9ec45587c27f88083e2c294d9a991cb08f973a32735074cd7cef103cd543086b2133ea7c0a7f86dbd562f8238a26c699ae0f9ad9caebe61eef91b646ffe0d94da977ee5c3ef4f5fd901efb9e40c291187da310502d8542ae0669e896b4298499b46c9f93a5a1db4441b15f2771aedca915e80614e5097611b51cfdf5f6f8cebb5b386f3cd3f5774b851fbb166d079cf764728e1161d088f15f4f0fe5a5be9114f24c0a26bd6de512edc65dcf5eccfd53fb9cefc9199dce19b547c9be6d01939a7fe1c255999171628341d19e999fd8d57cd54012b06a34176bb96dc9080ca13e4bd652a0df58a085841c0baf0bf5791c84eb6f4f72edd585f89b3bc7011ae7514f6d1e7af29d3e2e5672c51829a400d585b6569aa0bdb968e741aadddcf0f5b6c282e4f0d559ad80125082cd440a80c938a03cb8af5facabd193ac3da4d97ae21af8d334e0c3f0ca8131d2eb080cdc64ece0b8c6a6925d66c073912d24a465d608fe1ec478d639c4f014b0e96812871c7147a61746799d67e3203c46f8a8e3b1bd12fa2412a0a88f2a06566be9c4ed3e4c613dcc669d36d9263e3e82a296031e113856069e034a3c427a60722e58df12881d252864e02fbd42b6177e0b9a10fcfaa136af00d6933c8cb9d237b0facc5d885badb9cae86b7b3976b58c0438eb8dea38c3b3091cd4be778fc3959184b01492e1c5f34d5ca0afee7471d1106e5d631e8efa21211c47f2626be3a5f75db52a06f9ba6bc82a7ad6c1aefa01137f9f6a6c1cf845715d8a66b6ab8aabc4276aaab16ecafcaf1a1aeac6073d6a2244b3f05d080ab5b17b8ab3e7ebf6ef3b5a3f94d5b6342f31c6704098ddc1df74662cf3290b5ed49a78019dc54cc9d04ff29f675934e3580a8f709f9640b7da9', '2026-12-31 11:00:26.081908+00');
INSERT INTO public.games_study VALUES
	('\x78019590cb0e823010457fa59975155a2018966c4908b06d5808561311286062d4f8ef4e0d91aaf1354defa28b73cff40c655bd7b2d9430040a16957728040089b82e4d2c5a729faa6e8aaa2e92d358eb5c0e3260e6682c3f05a591ca6511867a420515a7564466cc210132fb73ba986d3710e54e439150cd1bef474c33d1e1a18b668be72de761ca60e8ea091cc296cd8dad1a5467e627b317fde80191b3062d0d1bbf44bad3c85c1d6d6376faebc3fbc99fe12f79bf80bfc77f1fc7205ed6c871d', 594, '4377d5df-cd20-43e2-9d58-fd63d2f44681', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8'),
	('\x7801ab564acecfcd4dcd2b51b25252d251cacb4f492d56b28a8e36d0514a314a31010a2188a2bca4c2eca4bc22fd0228d0b70042e30013201910106008c401fa417e4e81de4e7e410a490ade81d9850aba0a060a8640632e2cb9b0f562c385ed17b65ed87461c7859d0a17f65f9c76b1e3c2860bbbf49474a2636375a20d819699a79882ec8413c8761a82ac05d9586082d3d67284ad464083a0261be928251b25837c832070996c1400f5109081c33f482603dd9c6e91660634d90f8984986d881452a6794678c20aee6a4305a8d9a6b1b1b1b5004e997d25', 617, 'ed1e6a93-ba2a-40f4-9c73-bb1c134eac10', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8');
INSERT INTO public.games_token VALUES
	('44308781-dce9-4a80-90be-6d790dbd9492', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '\x312ea0f99c32b8919d290c96f894f2f085fad0b224c969bcdad1696d41a87ccc', '', '2026-12-31 10:59:40.167493+00', '2026-12-31 10:59:40.167493+00', 'app'),
	('ec98fff6-05c6-4791-92c1-c1a31b97663e', '815aef7f-ad18-4134-9d0d-684d4ba76423', '\x0d46983956313c32d5e568d6c6bfec3c6928d112c4da087b864845de810bd3f6', '', '2026-12-31 10:59:40.286215+00', '2026-12-31 10:59:40.286215+00', 'app'),
	('1ce19b4d-4d5f-4c05-a2dd-036753d9ca1b', '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8', '\x78666363c28add288b541cf1f23e981e5ad9cae21446be33af7d17ee4e823583bf3281eb', 'XFCC kp1ce19b4d', '2026-12-31 11:00:09.236258+00', '2026-12-31 11:00:09.236258+00', 'xfcc'),
	('36ca2419-216d-41d5-ae01-f86ac6dd5a4b', 'f87e7833-f0b5-4e1b-a4fa-650cbeab36c4', '\x10a4dffee9f35629fafbd9e45bfd39fa9e0d47e1c40fa20444aa6f82c8d49639', '', '2026-12-31 11:00:19.459362+00', '2026-12-31 11:00:19.459362+00', 'app'),
	('7da477e7-b766-4692-b99f-b2cee1d62405', '9a414f88-963e-4b64-95ff-9d80e2fb3fda', '\x9c5bf665db68b2f2f852700fdd293998ff9fa751f85038e31e238026e8abfa0d', '', '2026-12-31 11:00:19.563616+00', '2026-12-31 11:00:19.563616+00', 'app');
INSERT INTO public.games_tournament VALUES
	('9aeba922-4e1f-4204-b391-25a9703373e2', 8, 'Winter cup', NULL, '3a442KdUURmc5bAU', 'chess', NULL, 'simple', 'private', '{"kind": "per_move", "seconds": 259200}', 'lose', true, false, 'round_robin', NULL, 1, 'at_once', NULL, 1, '["wins", "sonneborn_berger", "direct_encounter"]', NULL, NULL, 'finished', NULL, 2, 1, 1, 1, '["001a5d0b-7e4a-4ffa-87e4-7badc24d85e8"]', '[]', '[]', NULL, '2026-12-31 10:59:42.525927+00', '2026-12-31 10:59:43.172093+00', '2026-12-31 10:59:47.708537+00', NULL, '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8'),
	('9103fa76-7dbf-403c-a14f-db1b35e66716', 8, 'Winter cup', NULL, 'QaGMwhNcg2h0RWxs', 'chess', NULL, 'simple', 'private', '{"kind": "per_move", "seconds": 259200}', 'lose', true, false, 'round_robin', NULL, 2, 'by_round', NULL, 1, '["wins", "sonneborn_berger", "direct_encounter"]', NULL, NULL, 'running', NULL, 2, 1, 2, 2, '[]', '[]', '[]', NULL, '2026-12-31 10:59:43.803743+00', '2026-12-31 10:59:44.482629+00', NULL, NULL, '001a5d0b-7e4a-4ffa-87e4-7badc24d85e8');
INSERT INTO public.games_xfccnumber VALUES
	(1575354326, '4377d5df-cd20-43e2-9d58-fd63d2f44681'),
	(337461475, '4e1e005f-34cf-4ac0-88e9-080bbe1e02ca'),
	(415105405, 'a650ce12-e623-4b10-8ca5-3a07345ff08a'),
	(1721856500, 'c781e6e2-77c8-40f6-a189-91c8885e1368'),
	(1143145719, 'f52d8812-7db1-4e69-8c20-64f58bb0c0c2');
INSERT INTO public.procrastinate_periodic_defers VALUES
	(4, 'make_daily_emails', 1798714800, NULL, ''),
	(3, 'count_play', 1798714800, NULL, '');
SELECT pg_catalog.setval('public.auth_group_id_seq', 4, true);
SELECT pg_catalog.setval('public.auth_group_permissions_id_seq', 13, true);
SELECT pg_catalog.setval('public.auth_permission_id_seq', 125, true);
SELECT pg_catalog.setval('public.auth_user_groups_id_seq', 1, false);
SELECT pg_catalog.setval('public.auth_user_id_seq', 1, false);
SELECT pg_catalog.setval('public.auth_user_user_permissions_id_seq', 1, false);
SELECT pg_catalog.setval('public.django_admin_log_id_seq', 1, false);
SELECT pg_catalog.setval('public.django_content_type_id_seq', 55, true);
SELECT pg_catalog.setval('public.django_migrations_id_seq', 84, true);
SELECT pg_catalog.setval('public.games_auditentry_id_seq', 1, false);
SELECT pg_catalog.setval('public.games_broadcast_id_seq', 17, true);
SELECT pg_catalog.setval('public.games_clubcheck_id_seq', 1, true);
SELECT pg_catalog.setval('public.games_code_id_seq', 1, true);
SELECT pg_catalog.setval('public.games_entrant_id_seq', 4, true);
SELECT pg_catalog.setval('public.games_event_id_seq', 25, true);
SELECT pg_catalog.setval('public.games_notice_id_seq', 1, false);
SELECT pg_catalog.setval('public.games_outage_id_seq', 1, true);
SELECT pg_catalog.setval('public.games_pairing_id_seq', 3, true);
SELECT pg_catalog.setval('public.games_ratingstep_id_seq', 2, true);
SELECT pg_catalog.setval('public.games_resultchange_id_seq', 5, true);
SELECT pg_catalog.setval('public.games_standing_id_seq', 4, true);
SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 40, true);
SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 20, true);
SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 4, true);
SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, true);
ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_name_key UNIQUE (name);
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_permission_id_0cd325b0_uniq UNIQUE (group_id, permission_id);
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_codename_01ab375a_uniq UNIQUE (content_type_id, codename);
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_user_groups
    ADD CONSTRAINT auth_user_groups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_user_groups
    ADD CONSTRAINT auth_user_groups_user_id_group_id_94350c0c_uniq UNIQUE (user_id, group_id);
ALTER TABLE ONLY public.auth_user
    ADD CONSTRAINT auth_user_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_user_user_permissions
    ADD CONSTRAINT auth_user_user_permissions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_user_user_permissions
    ADD CONSTRAINT auth_user_user_permissions_user_id_permission_id_14a6b632_uniq UNIQUE (user_id, permission_id);
ALTER TABLE ONLY public.auth_user
    ADD CONSTRAINT auth_user_username_key UNIQUE (username);
ALTER TABLE ONLY public.games_channel
    ADD CONSTRAINT channel_once_per_player UNIQUE (player_id, kind, address);
ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_app_label_model_76bd3d3b_uniq UNIQUE (app_label, model);
ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_migrations
    ADD CONSTRAINT django_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_session
    ADD CONSTRAINT django_session_pkey PRIMARY KEY (session_key);
ALTER TABLE ONLY public.games_entrant
    ADD CONSTRAINT entered_once UNIQUE (tournament_id, player_id);
ALTER TABLE ONLY public.games_analysis
    ADD CONSTRAINT games_analysis_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.games_auditentry
    ADD CONSTRAINT games_auditentry_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_block
    ADD CONSTRAINT games_block_pkey PRIMARY KEY (player_id, blocked_id);
ALTER TABLE ONLY public.games_broadcast
    ADD CONSTRAINT games_broadcast_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_calendar
    ADD CONSTRAINT games_calendar_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.games_calendar
    ADD CONSTRAINT games_calendar_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.games_channel
    ADD CONSTRAINT games_channel_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_club
    ADD CONSTRAINT games_club_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_clubcheck
    ADD CONSTRAINT games_clubcheck_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_code
    ADD CONSTRAINT games_code_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.games_code
    ADD CONSTRAINT games_code_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_dailyfigures
    ADD CONSTRAINT games_dailyfigures_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.games_delivery
    ADD CONSTRAINT games_delivery_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_entrant
    ADD CONSTRAINT games_entrant_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_event
    ADD CONSTRAINT games_event_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_feed
    ADD CONSTRAINT games_feed_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.games_feedentry
    ADD CONSTRAINT games_feedentry_pkey PRIMARY KEY (player_id, subject_id);
ALTER TABLE ONLY public.games_game
    ADD CONSTRAINT games_game_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_heartbeat
    ADD CONSTRAINT games_heartbeat_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_membership
    ADD CONSTRAINT games_membership_pkey PRIMARY KEY (club_id, player_id);
ALTER TABLE ONLY public.games_message
    ADD CONSTRAINT games_message_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_move
    ADD CONSTRAINT games_move_pkey PRIMARY KEY (game_id, ply);
ALTER TABLE ONLY public.games_newsitem
    ADD CONSTRAINT games_newsitem_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_note
    ADD CONSTRAINT games_note_pkey PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.games_notice
    ADD CONSTRAINT games_notice_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_outage
    ADD CONSTRAINT games_outage_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_pairing
    ADD CONSTRAINT games_pairing_game_id_key UNIQUE (game_id);
ALTER TABLE ONLY public.games_pairing
    ADD CONSTRAINT games_pairing_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_plan
    ADD CONSTRAINT games_plan_pkey PRIMARY KEY (game_id, side);
ALTER TABLE ONLY public.games_player
    ADD CONSTRAINT games_player_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_privatework
    ADD CONSTRAINT games_privatework_pkey PRIMARY KEY (player_id, game_id);
ALTER TABLE ONLY public.games_ratecounter
    ADD CONSTRAINT games_ratecounter_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.games_rating
    ADD CONSTRAINT games_rating_pkey PRIMARY KEY (rating_list_id, player_id);
ALTER TABLE ONLY public.games_ratinglist
    ADD CONSTRAINT games_ratinglist_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_ratingstep
    ADD CONSTRAINT games_ratingstep_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_refusal
    ADD CONSTRAINT games_refusal_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_removedmember
    ADD CONSTRAINT games_removedmember_pkey PRIMARY KEY (club_id, player_id);
ALTER TABLE ONLY public.games_report
    ADD CONSTRAINT games_report_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_resultchange
    ADD CONSTRAINT games_resultchange_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_searchtext
    ADD CONSTRAINT games_searchtext_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.games_seat
    ADD CONSTRAINT games_seat_pkey PRIMARY KEY (player_id, game_id);
ALTER TABLE ONLY public.games_standing
    ADD CONSTRAINT games_standing_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_storedanswer
    ADD CONSTRAINT games_storedanswer_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.games_study
    ADD CONSTRAINT games_study_pkey PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.games_token
    ADD CONSTRAINT games_token_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.games_token
    ADD CONSTRAINT games_token_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_tournament
    ADD CONSTRAINT games_tournament_invite_code_key UNIQUE (invite_code);
ALTER TABLE ONLY public.games_tournament
    ADD CONSTRAINT games_tournament_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_xfcccopy
    ADD CONSTRAINT games_xfcccopy_pkey PRIMARY KEY (login_id, game_id);
ALTER TABLE ONLY public.games_xfccnumber
    ADD CONSTRAINT games_xfccnumber_game_id_key UNIQUE (game_id);
ALTER TABLE ONLY public.games_xfccnumber
    ADD CONSTRAINT games_xfccnumber_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.games_membership
    ADD CONSTRAINT member_number UNIQUE (club_id, number);
ALTER TABLE ONLY public.games_message
    ADD CONSTRAINT message_order UNIQUE (game_id, number);
ALTER TABLE ONLY public.games_pairing
    ADD CONSTRAINT one_pair_a_board UNIQUE (tournament_id, stage, "group", round, board);
ALTER TABLE ONLY public.games_ratinglist
    ADD CONSTRAINT one_rating_list UNIQUE (club_id, variant);
ALTER TABLE ONLY public.games_ratingstep
    ADD CONSTRAINT one_rating_step UNIQUE (game_id, player_id);
ALTER TABLE ONLY public.games_standing
    ADD CONSTRAINT one_row_a_stage UNIQUE (tournament_id, stage, entrant_id);
ALTER TABLE ONLY public.games_pairing
    ADD CONSTRAINT paired_once UNIQUE (tournament_id, stage, white_id, black_id);
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);
ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games_report
    ADD CONSTRAINT report_order UNIQUE (reporter_id, number);
CREATE INDEX analysis_due ON public.games_analysis USING btree (due_at) WHERE (status = 'queued'::text);
CREATE INDEX auth_group_name_a6ea08ec_like ON public.auth_group USING btree (name varchar_pattern_ops);
CREATE INDEX auth_group_permissions_group_id_b120cbf9 ON public.auth_group_permissions USING btree (group_id);
CREATE INDEX auth_group_permissions_permission_id_84c5c92e ON public.auth_group_permissions USING btree (permission_id);
CREATE INDEX auth_permission_content_type_id_2f476e4b ON public.auth_permission USING btree (content_type_id);
CREATE INDEX auth_user_groups_group_id_97559544 ON public.auth_user_groups USING btree (group_id);
CREATE INDEX auth_user_groups_user_id_6a12ed8b ON public.auth_user_groups USING btree (user_id);
CREATE INDEX auth_user_user_permissions_permission_id_1fbb5f2c ON public.auth_user_user_permissions USING btree (permission_id);
CREATE INDEX auth_user_user_permissions_user_id_a95ead1b ON public.auth_user_user_permissions USING btree (user_id);
CREATE INDEX auth_user_username_6821ab7c_like ON public.auth_user USING btree (username varchar_pattern_ops);
CREATE INDEX channel_by_email ON public.games_channel USING btree (address) WHERE (kind = 'email'::text);
CREATE UNIQUE INDEX club_invite_code ON public.games_club USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX club_listed ON public.games_club USING btree (id) WHERE listed;
CREATE INDEX club_stale ON public.games_club USING btree (id) WHERE (tournaments_stale_from IS NOT NULL);
CREATE INDEX delivery_due ON public.games_delivery USING btree (due_at) WHERE (status = 'pending'::text);
CREATE INDEX delivery_finished ON public.games_delivery USING btree (finished_at);
CREATE INDEX django_admin_log_content_type_id_c4bce8eb ON public.django_admin_log USING btree (content_type_id);
CREATE INDEX django_admin_log_user_id_c564eba6 ON public.django_admin_log USING btree (user_id);
CREATE INDEX django_session_expire_date_a5c62663 ON public.django_session USING btree (expire_date);
CREATE INDEX django_session_session_key_c0390e0f_like ON public.django_session USING btree (session_key varchar_pattern_ops);
CREATE INDEX event_started ON public.games_event USING btree (at) WHERE (kind = 'started'::text);
CREATE INDEX feed_entry_changes ON public.games_feedentry USING btree (player_id, stamp);
CREATE INDEX feed_entry_removed ON public.games_feedentry USING btree (removed_at) WHERE (removed_at IS NOT NULL);
CREATE INDEX feed_entry_shared ON public.games_feedentry USING btree (subject_id) WHERE (type = ANY (ARRAY['club'::text, 'tournament'::text]));
CREATE INDEX game_challenged ON public.games_game USING btree (challenged_id) WHERE (challenged_id IS NOT NULL);
CREATE INDEX game_claimable ON public.games_game USING btree (deadline) WHERE ((on_timeout = 'claim'::text) AND (deadline IS NOT NULL));
CREATE INDEX game_computer_due ON public.games_game USING btree (computer_due_at) WHERE (computer_due_at IS NOT NULL);
CREATE INDEX game_damaged ON public.games_game USING btree (damaged_at) WHERE (damaged_at IS NOT NULL);
CREATE INDEX game_due ON public.games_game USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX game_ended ON public.games_game USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (started_at IS NOT NULL));
CREATE INDEX game_imported_names ON public.games_game USING gin (public.kingpost_name_words(((white_name || ' '::text) || black_name))) WHERE (import_digest IS NOT NULL);
CREATE UNIQUE INDEX game_imported_once ON public.games_game USING btree (imported_by_id, import_digest) WHERE (imported_by_id IS NOT NULL);
CREATE UNIQUE INDEX game_invite_code ON public.games_game USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX game_list ON public.games_game USING btree (status, variant, updated_at, id);
CREATE INDEX game_list_by_ending ON public.games_game USING btree (termination, variant, updated_at, id) WHERE (termination IS NOT NULL);
CREATE INDEX game_never_started ON public.games_game USING btree (ended_at) WHERE ((started_at IS NULL) AND (status = 'aborted'::text));
CREATE INDEX game_of_club ON public.games_game USING btree (club_id, status) WHERE (club_id IS NOT NULL);
CREATE INDEX game_running_clock ON public.games_game USING btree (outage_seen) WHERE (deadline IS NOT NULL);
CREATE INDEX games_analysis_asked_by_id_ab11dbe4 ON public.games_analysis USING btree (asked_by_id);
CREATE INDEX games_auditentry_game_id_5cfcb211 ON public.games_auditentry USING btree (game_id);
CREATE INDEX games_auditentry_organiser_id_af79d7e6 ON public.games_auditentry USING btree (organiser_id);
CREATE INDEX games_auditentry_player_id_e8e05edf ON public.games_auditentry USING btree (player_id);
CREATE INDEX games_auditentry_staff_id_78bef338 ON public.games_auditentry USING btree (staff_id);
CREATE INDEX games_auditentry_tournament_id_cbcf72f0 ON public.games_auditentry USING btree (tournament_id);
CREATE INDEX games_block_blocked_id_ccc62f26 ON public.games_block USING btree (blocked_id);
CREATE INDEX games_channel_token_id_42d3c9f1 ON public.games_channel USING btree (token_id);
CREATE INDEX games_code_channel_id_d5096fab ON public.games_code USING btree (channel_id);
CREATE INDEX games_code_player_id_ebb0e3d3 ON public.games_code USING btree (player_id);
CREATE INDEX games_code_token_id_e21dab48 ON public.games_code USING btree (token_id);
CREATE INDEX games_delivery_channel_id_0e1f8ecc ON public.games_delivery USING btree (channel_id);
CREATE INDEX games_delivery_game_id_192b7fe1 ON public.games_delivery USING btree (game_id);
CREATE INDEX games_delivery_player_id_2dcdfe39 ON public.games_delivery USING btree (player_id);
CREATE INDEX games_entrant_player_id_e88d1c21 ON public.games_entrant USING btree (player_id);
CREATE INDEX games_event_game_id_afa0391c ON public.games_event USING btree (game_id);
CREATE INDEX games_game_black_id_9b8557f5 ON public.games_game USING btree (black_id);
CREATE INDEX games_game_white_id_899da7dc ON public.games_game USING btree (white_id);
CREATE INDEX games_membership_player_id_b63153da ON public.games_membership USING btree (player_id);
CREATE INDEX games_message_author_id_9fe9baf9 ON public.games_message USING btree (author_id);
CREATE INDEX games_note_player_id_c3e9f9b3 ON public.games_note USING btree (player_id);
CREATE INDEX games_pairing_black_id_536ec4c2 ON public.games_pairing USING btree (black_id);
CREATE INDEX games_pairing_white_id_b6640a62 ON public.games_pairing USING btree (white_id);
CREATE INDEX games_privatework_game_id_05e5e934 ON public.games_privatework USING btree (game_id);
CREATE INDEX games_ratecounter_key_900bda1b_like ON public.games_ratecounter USING btree (key text_pattern_ops);
CREATE INDEX games_rating_player_id_b885bf12 ON public.games_rating USING btree (player_id);
CREATE INDEX games_refusal_game_id_c88b7c34 ON public.games_refusal USING btree (game_id);
CREATE INDEX games_removedmember_player_id_abba30b4 ON public.games_removedmember USING btree (player_id);
CREATE INDEX games_report_game_id_4974915a ON public.games_report USING btree (game_id);
CREATE INDEX games_seat_game_id_ad720f5b ON public.games_seat USING btree (game_id);
CREATE INDEX games_standing_entrant_id_e2d22600 ON public.games_standing USING btree (entrant_id);
CREATE INDEX games_storedanswer_created_at_b7116f26 ON public.games_storedanswer USING btree (created_at);
CREATE INDEX games_storedanswer_player_id_2f968878 ON public.games_storedanswer USING btree (player_id);
CREATE INDEX games_study_player_id_7e2ea6b7 ON public.games_study USING btree (player_id);
CREATE INDEX games_token_player_id_92205159 ON public.games_token USING btree (player_id);
CREATE INDEX games_tournament_club_id_e838e4de ON public.games_tournament USING btree (club_id);
CREATE INDEX games_tournament_invite_code_09a645bc_like ON public.games_tournament USING btree (invite_code text_pattern_ops);
CREATE INDEX games_tournament_organiser_id_26f71df0 ON public.games_tournament USING btree (organiser_id);
CREATE INDEX games_xfcccopy_game_id_b6bd87e9 ON public.games_xfcccopy USING btree (game_id);
CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));
CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);
CREATE INDEX move_late_position ON public.games_move USING btree (game_id, key, ply) WHERE (ply >= 300);
CREATE INDEX move_played ON public.games_move USING brin (played_at) WITH (autosummarize='on') WHERE (turn_id IS NOT NULL);
CREATE INDEX news_age ON public.games_newsitem USING btree (at);
CREATE INDEX news_changes ON public.games_newsitem USING btree (player_id, stamp);
CREATE UNIQUE INDEX one_recovery_code ON public.games_code USING btree (player_id) WHERE (kind = 'recovery'::text);
CREATE INDEX pairing_due ON public.games_pairing USING btree (tournament_id, id) WHERE is_due;
CREATE INDEX player_away ON public.games_player USING btree (vacation_until) WHERE (vacation_until IS NOT NULL);
CREATE INDEX player_backlog ON public.games_player USING btree (id) WHERE (backlog IS NOT NULL);
CREATE INDEX player_booked ON public.games_player USING btree (booked_from) WHERE (booked_from IS NOT NULL);
CREATE INDEX player_created ON public.games_player USING btree (created_at);
CREATE INDEX player_daily ON public.games_player USING btree (daily_due_at) WHERE (daily_due_at IS NOT NULL);
CREATE INDEX player_names ON public.games_player USING gin (public.kingpost_name_words(name));
CREATE INDEX player_suspended ON public.games_player USING btree (created_at) WHERE (suspended_at IS NOT NULL);
CREATE INDEX private_work_changes ON public.games_privatework USING btree (player_id, stamp);
CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);
CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));
CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);
CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);
CREATE INDEX rating_history ON public.games_ratingstep USING btree (player_id, rating_list_id, ended_at, game_id);
CREATE INDEX rating_list_stale ON public.games_ratinglist USING btree (id) WHERE (stale_from IS NOT NULL);
CREATE INDEX rating_step_order ON public.games_ratingstep USING btree (rating_list_id, ended_at, game_id);
CREATE INDEX report_queue ON public.games_report USING btree (status, created_at, id);
CREATE INDEX search_text_keys ON public.games_searchtext USING gin (public.kingpost_search_keys(readers, words)) WITH (gin_pending_list_limit='512');
CREATE INDEX seat_by_date ON public.games_seat USING btree (player_id, ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX seat_by_ending ON public.games_seat USING btree (player_id, ending, variant, stamp) WHERE (ending IS NOT NULL);
CREATE INDEX seat_by_opponent ON public.games_seat USING btree (player_id, opponent_id, stamp) WHERE ((ending IS NOT NULL) AND (opponent_id IS NOT NULL));
CREATE INDEX seat_by_tournament ON public.games_seat USING btree (player_id, tournament_id, stamp) WHERE ((ending IS NOT NULL) AND (tournament_id IS NOT NULL));
CREATE INDEX seat_changes ON public.games_seat USING btree (player_id, stamp);
CREATE INDEX seat_open ON public.games_seat USING btree (player_id, stamp) WHERE (status = ANY (ARRAY['waiting'::text, 'active'::text]));
CREATE INDEX tournament_due ON public.games_tournament USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX tournament_order ON public.games_tournament USING btree (created_at, id);
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.games_auditentry FOR EACH STATEMENT EXECUTE FUNCTION public.kingpost_keep_audit();
ALTER TABLE public.games_auditentry ENABLE ALWAYS TRIGGER append_only;
CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();
CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();
CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();
CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();
CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();
CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();
CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissio_permission_id_84c5c92e_fk_auth_perm FOREIGN KEY (permission_id) REFERENCES public.auth_permission(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_b120cbf9_fk_auth_group_id FOREIGN KEY (group_id) REFERENCES public.auth_group(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_2f476e4b_fk_django_co FOREIGN KEY (content_type_id) REFERENCES public.django_content_type(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_user_groups
    ADD CONSTRAINT auth_user_groups_group_id_97559544_fk_auth_group_id FOREIGN KEY (group_id) REFERENCES public.auth_group(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_user_groups
    ADD CONSTRAINT auth_user_groups_user_id_6a12ed8b_fk_auth_user_id FOREIGN KEY (user_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_user_user_permissions
    ADD CONSTRAINT auth_user_user_permi_permission_id_1fbb5f2c_fk_auth_perm FOREIGN KEY (permission_id) REFERENCES public.auth_permission(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_user_user_permissions
    ADD CONSTRAINT auth_user_user_permissions_user_id_a95ead1b_fk_auth_user_id FOREIGN KEY (user_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_content_type_id_c4bce8eb_fk_django_co FOREIGN KEY (content_type_id) REFERENCES public.django_content_type(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_user_id_c564eba6_fk_auth_user_id FOREIGN KEY (user_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_analysis
    ADD CONSTRAINT games_analysis_asked_by_id_ab11dbe4_fk_games_player_id FOREIGN KEY (asked_by_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_analysis
    ADD CONSTRAINT games_analysis_game_id_496f68f6_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_auditentry
    ADD CONSTRAINT games_auditentry_staff_id_78bef338_fk_auth_user_id FOREIGN KEY (staff_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_block
    ADD CONSTRAINT games_block_blocked_id_ccc62f26_fk_games_player_id FOREIGN KEY (blocked_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_block
    ADD CONSTRAINT games_block_player_id_96598a30_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_calendar
    ADD CONSTRAINT games_calendar_player_id_809b023b_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_channel
    ADD CONSTRAINT games_channel_player_id_a5b7763f_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_channel
    ADD CONSTRAINT games_channel_token_id_42d3c9f1_fk_games_token_id FOREIGN KEY (token_id) REFERENCES public.games_token(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_clubcheck
    ADD CONSTRAINT games_clubcheck_club_id_8d95c0ab_fk_games_club_id FOREIGN KEY (club_id) REFERENCES public.games_club(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_code
    ADD CONSTRAINT games_code_channel_id_d5096fab_fk_games_channel_id FOREIGN KEY (channel_id) REFERENCES public.games_channel(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_code
    ADD CONSTRAINT games_code_player_id_ebb0e3d3_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_code
    ADD CONSTRAINT games_code_token_id_e21dab48_fk_games_token_id FOREIGN KEY (token_id) REFERENCES public.games_token(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_delivery
    ADD CONSTRAINT games_delivery_game_id_192b7fe1_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_delivery
    ADD CONSTRAINT games_delivery_player_id_2dcdfe39_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_entrant
    ADD CONSTRAINT games_entrant_player_id_e88d1c21_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_entrant
    ADD CONSTRAINT games_entrant_tournament_id_3c5c2ef8_fk_games_tournament_id FOREIGN KEY (tournament_id) REFERENCES public.games_tournament(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_event
    ADD CONSTRAINT games_event_game_id_afa0391c_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_feed
    ADD CONSTRAINT games_feed_player_id_59fe33f1_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_feedentry
    ADD CONSTRAINT games_feedentry_player_id_5ae0314e_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_game
    ADD CONSTRAINT games_game_black_id_9b8557f5_fk_games_player_id FOREIGN KEY (black_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_game
    ADD CONSTRAINT games_game_challenged_id_34fa34b5_fk_games_player_id FOREIGN KEY (challenged_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_game
    ADD CONSTRAINT games_game_club_id_983b0844_fk_games_club_id FOREIGN KEY (club_id) REFERENCES public.games_club(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_game
    ADD CONSTRAINT games_game_imported_by_id_798ad859_fk_games_player_id FOREIGN KEY (imported_by_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_game
    ADD CONSTRAINT games_game_white_id_899da7dc_fk_games_player_id FOREIGN KEY (white_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_membership
    ADD CONSTRAINT games_membership_club_id_1992417c_fk_games_club_id FOREIGN KEY (club_id) REFERENCES public.games_club(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_membership
    ADD CONSTRAINT games_membership_player_id_b63153da_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_message
    ADD CONSTRAINT games_message_author_id_9fe9baf9_fk_games_player_id FOREIGN KEY (author_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_message
    ADD CONSTRAINT games_message_game_id_a6664ff7_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_move
    ADD CONSTRAINT games_move_game_id_aca66fc5_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_newsitem
    ADD CONSTRAINT games_newsitem_player_id_65ba4450_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_note
    ADD CONSTRAINT games_note_game_id_27de0622_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_note
    ADD CONSTRAINT games_note_player_id_c3e9f9b3_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_notice
    ADD CONSTRAINT games_notice_game_id_06970050_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_notice
    ADD CONSTRAINT games_notice_player_id_935ce6a2_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_pairing
    ADD CONSTRAINT games_pairing_black_id_536ec4c2_fk_games_player_id FOREIGN KEY (black_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_pairing
    ADD CONSTRAINT games_pairing_game_id_a2680988_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_pairing
    ADD CONSTRAINT games_pairing_tournament_id_f01d9970_fk_games_tournament_id FOREIGN KEY (tournament_id) REFERENCES public.games_tournament(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_pairing
    ADD CONSTRAINT games_pairing_white_id_b6640a62_fk_games_player_id FOREIGN KEY (white_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_plan
    ADD CONSTRAINT games_plan_game_id_f3f1843e_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_privatework
    ADD CONSTRAINT games_privatework_game_id_05e5e934_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_privatework
    ADD CONSTRAINT games_privatework_player_id_fcaede3e_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_rating
    ADD CONSTRAINT games_rating_player_id_b885bf12_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_rating
    ADD CONSTRAINT games_rating_rating_list_id_ceaaa740_fk_games_ratinglist_id FOREIGN KEY (rating_list_id) REFERENCES public.games_ratinglist(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_ratinglist
    ADD CONSTRAINT games_ratinglist_club_id_559decc3_fk_games_club_id FOREIGN KEY (club_id) REFERENCES public.games_club(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_ratingstep
    ADD CONSTRAINT games_ratingstep_game_id_ae7457ce_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_ratingstep
    ADD CONSTRAINT games_ratingstep_player_id_f1b8eca6_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_ratingstep
    ADD CONSTRAINT games_ratingstep_rating_list_id_d761675f_fk_games_ratinglist_id FOREIGN KEY (rating_list_id) REFERENCES public.games_ratinglist(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_removedmember
    ADD CONSTRAINT games_removedmember_club_id_ef22a1b6_fk_games_club_id FOREIGN KEY (club_id) REFERENCES public.games_club(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_removedmember
    ADD CONSTRAINT games_removedmember_player_id_abba30b4_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_report
    ADD CONSTRAINT games_report_game_id_4974915a_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_report
    ADD CONSTRAINT games_report_reporter_id_cf44d5df_fk_games_player_id FOREIGN KEY (reporter_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_resultchange
    ADD CONSTRAINT games_resultchange_game_id_b1e18900_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_searchtext
    ADD CONSTRAINT games_searchtext_game_id_7f790d82_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_seat
    ADD CONSTRAINT games_seat_game_id_ad720f5b_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_seat
    ADD CONSTRAINT games_seat_player_id_15ebc6ad_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_standing
    ADD CONSTRAINT games_standing_entrant_id_e2d22600_fk_games_entrant_id FOREIGN KEY (entrant_id) REFERENCES public.games_entrant(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_standing
    ADD CONSTRAINT games_standing_tournament_id_7f64ed43_fk_games_tournament_id FOREIGN KEY (tournament_id) REFERENCES public.games_tournament(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_storedanswer
    ADD CONSTRAINT games_storedanswer_player_id_2f968878_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_study
    ADD CONSTRAINT games_study_game_id_157f7e16_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_study
    ADD CONSTRAINT games_study_player_id_7e2ea6b7_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_token
    ADD CONSTRAINT games_token_player_id_92205159_fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_tournament
    ADD CONSTRAINT games_tournament_club_id_e838e4de_fk_games_club_id FOREIGN KEY (club_id) REFERENCES public.games_club(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_tournament
    ADD CONSTRAINT games_tournament_organiser_id_26f71df0_fk_games_player_id FOREIGN KEY (organiser_id) REFERENCES public.games_player(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_xfcccopy
    ADD CONSTRAINT games_xfcccopy_game_id_b6bd87e9_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_xfcccopy
    ADD CONSTRAINT games_xfcccopy_login_id_c1fc6e4a_fk_games_token_id FOREIGN KEY (login_id) REFERENCES public.games_token(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.games_xfccnumber
    ADD CONSTRAINT games_xfccnumber_game_id_15852298_fk_games_game_id FOREIGN KEY (game_id) REFERENCES public.games_game(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);
